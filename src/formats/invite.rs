use percent_encoding::percent_decode_str;

const INVITE_LENGTH: usize = 16;

/// The invite in a link, in a message that holds the link, or by itself.
pub fn invite_in(text: &str) -> Option<String> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let rest = text.rsplit("invite=").next()?.trim_start();
    let invite = rest.split(|character: char| !character.is_ascii_alphanumeric()).next()?;
    (invite.len() == INVITE_LENGTH).then(|| invite.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_is_found_in_what_people_paste() {
        let invite = "0123456789ABCDEF";
        for text in [
            " {}\n",
            "https://a.example/#/join?invite={}",
            "Join us! (https://a.example/%23/join?invite={}).",
            "https://a.example/%23%2Fjoin%3Finvite%3D{}。",
        ] {
            assert_eq!(invite_in(&text.replace("{}", invite)).as_deref(), Some(invite));
        }
        assert_eq!(["", "https://a.example/", "#/join?invite=0123"].map(invite_in), [None, None, None]);
    }
}
