//! The app's addresses. Every screen has a path (`/play?mode=M`) and a hash twin (`#/play?mode=M`).

use percent_encoding::percent_decode_str;

use crate::engine::Day;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// Empty at the site's root.
    pub screen: String,
    pub(super) query: String,
}

impl Address {
    /// The hash twin wins, since the path beside it is only where the page was loaded from.
    pub fn parse(path: &str, search: &str, hash: &str) -> Self {
        let twin = ["#/", "#%2F", "#%2f"].iter().find_map(|start| hash.strip_prefix(start));
        let link = twin.map(str::to_owned).unwrap_or_else(|| {
            let last = path.rsplit('/').next().filter(|last| !last.ends_with(".html")).unwrap_or_default();
            format!("{last}?{}", search.trim_start_matches('?'))
        });
        let link = unescaped(without_sentence_marks(&link));
        let (screen, query) = link.split_once('?').unwrap_or((&link, ""));
        Self { screen: without_sentence_marks(screen).to_ascii_lowercase(), query: query.to_owned() }
    }

    /// The screen's path in the site map. The root is Play.
    pub fn route(&self) -> String {
        format!("/{}", if self.screen.is_empty() { "play" } else { &self.screen })
    }

    /// The puzzle that `day` names.
    pub fn day(&self) -> Option<Day> {
        self.day_in("day")
    }

    pub fn day_in(&self, parameter: &str) -> Option<Day> {
        Day::from_seed(self.parameter(parameter)?.parse().ok()?)
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        // Mail and chat apps escape ampersands, and add a query or a fragment of their own.
        self.query
            .split(['&', '?', '#'])
            .find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(name)?.strip_prefix('='))
    }
}

/// Mail and chat apps take what follows a link for part of it, in any script, and a browser escapes much of that. Each
/// of the app's own links ends in an ASCII letter or digit, or in `=`.
fn without_sentence_marks(mut link: &str) -> &str {
    loop {
        let escape = link.get(link.len().saturating_sub(3)..).and_then(|end| end.strip_prefix('%'));
        let is_escape = escape.is_some_and(|hex| hex.len() == 2 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let is_mark = |last: char| !last.is_ascii_alphanumeric() && last != '=';
        match if is_escape { link.get(..link.len() - 3) } else { link.strip_suffix(is_mark) } {
            Some(shorter) => link = shorter,
            None => return link,
        }
    }
}

/// Undoes the escaping of a whole link, or of its whole query. A part with a bare `=` was not escaped, and the escapes
/// in it are a name's own.
fn unescaped(link: &str) -> String {
    let part = |part: &str| match part.contains('=') {
        true => part.to_owned(),
        false => percent_decode_str(part).decode_utf8().map_or_else(|_| part.to_owned(), String::from),
    };
    link.split('?').map(part).collect::<Vec<_>>().join("?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_and_its_hash_twin_are_one_address() {
        assert_eq!(
            Address::parse("/games/play", "?mode=merge-big", ""),
            Address::parse("/stats", "?slow=1", "#/play?mode=merge-big")
        );
        for root in ["/", "/games/", "/index.html", "/home/ada/wordkiln.html"] {
            assert_eq!(Address::parse(root, "", "#main").screen, "");
        }
    }

    fn read(address: &Address) -> (&str, [Option<&str>; 2]) {
        (&address.screen, ["from", "seed"].map(|name| address.parameter(name)))
    }

    const READ: (&str, [Option<&str>; 2]) = ("play", [Some("Zo%C3%AB%26"), Some("42")]);

    #[test]
    fn what_follows_a_link_is_no_part_of_it() {
        for end in
            ["。", "%E3%80%82", "%E2%80%9D%EF%BC%89.", "…", "。快来玩", "**", "?utm_source=chat", "?a=b%C2%BB", "#_=_"]
        {
            let query = format!("?from=Zo%C3%AB%26&seed=42{end}");
            assert_eq!(read(&Address::parse("/", "", &format!("#/play{query}"))), READ, "{end}");
            assert_eq!(read(&Address::parse("/play", &query, "")), READ, "{end}");
        }
        assert_eq!(Address::parse("/stats%E3%80%82", "", "").screen, "stats");
        assert_eq!(Address::parse("/", "", "#/devices?code=").parameter("code"), Some(""));
    }

    #[test]
    fn a_link_that_was_escaped_whole_is_unescaped_once() {
        let query = "from%3DZo%25C3%25AB%2526%26seed%3D42";
        for start in ["#/play%3F", "#%2Fplay%3F", "#/play?"] {
            for end in ["", "%E3%80%82", "?utm_source=chat"] {
                assert_eq!(read(&Address::parse("/", "", &format!("{start}{query}{end}"))), READ, "{start} {end}");
            }
        }
        assert_eq!(read(&Address::parse(&format!("/games/play%3F{query}"), "", "")), READ);
    }
}
