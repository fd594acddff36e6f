//! The app's addresses. Every screen has a path (`/play?mode=M`) and a hash twin (`#/play?mode=M`).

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
        let (screen, query) = match hash.strip_prefix("#/").map(without_sentence_marks) {
            Some(twin) => twin.split_once('?').unwrap_or((twin, "")),
            None => {
                let last = path.rsplit('/').next().unwrap_or_default();
                (
                    if last.ends_with(".html") { "" } else { last },
                    without_sentence_marks(search).trim_start_matches('?'),
                )
            }
        };
        Self { screen: screen.trim_end_matches('/').to_ascii_lowercase(), query: query.to_owned() }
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
        // Mail and chat apps escape ampersands.
        self.query.split('&').find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(name)?.strip_prefix('='))
    }
}

/// Mail and chat apps take the marks that follow a link for part of it. A browser escapes some of them.
fn without_sentence_marks(mut link: &str) -> &str {
    const MARKS: [&str; 13] = [".", ",", ";", ":", "!", "?", ")", "]", "'", "%20", "%22", "%27", "%3E"];
    while let Some(shorter) = MARKS.iter().find_map(|mark| link.strip_suffix(mark)) {
        link = shorter;
    }
    link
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
}
