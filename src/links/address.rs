//! An address as people and their apps pass it on, and its one tidy form.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::page::Page;
use super::parameters::{Parameters, escaped};

/// Hosts refuse a request whose address runs to a few thousand bytes.
const LONGEST_SENT: usize = 1_500;
/// The parameter that lets a device in as a player.
pub(super) const SECRET: &str = "code";
const SLOW: &str = "slow";

/// It prints relative to the site's folder. What a server must not see, or would refuse, follows the `#`.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// A page's name, or whatever stood in its place.
    pub(super) name: String,
    pub query: Parameters,
}

impl Address {
    /// From the parts of a browser's location. A hash link wins, since the path is then only where the page came from.
    pub fn of(path: &str, search: &str, hash: &str) -> Self {
        if let Some(link) = ["#/", "#%2F", "#%2f"].iter().find_map(|start| hash.strip_prefix(start)) {
            return Self::parse(link).slowed(Self::parse(search).is_slow());
        }
        let file = path.rsplit('/').next().unwrap_or_default();
        // The single file may have any name.
        let name = file.strip_suffix(".html").map_or(file, |stem| if stem.parse::<Page>().is_ok() { stem } else { "" });
        Self::parse(&format!("{}{hash}", without_sentence_marks(&format!("{name}{search}"))))
    }

    /// From what follows the site's folder, or a hash link.
    pub fn parse(link: &str) -> Self {
        let link = unescaped(without_sentence_marks(link.strip_prefix("#/").unwrap_or(link)));
        let (name, query) = link.split_once(['?', '#']).or_else(|| link.split_once("%23")).unwrap_or((&link, ""));
        Self { name: without_sentence_marks(name).to_ascii_lowercase(), query: Parameters::parse(query) }
    }

    pub fn page(&self) -> Option<Page> {
        self.name.parse().ok()
    }

    /// Whether it asks for slow motion.
    pub fn is_slow(&self) -> bool {
        self.query.get(SLOW) == Some("1")
    }

    pub fn slowed(self, is_slow: bool) -> Self {
        if is_slow && !self.is_slow() { Self { query: self.query.with(SLOW, 1), ..self } } else { self }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let is_sent = |name: &str, value: &str| name != SECRET && value.len() <= LONGEST_SENT;
        let (search, hash) =
            (self.query.print('?', is_sent), self.query.print('#', |name, value| !is_sent(name, value)));
        write!(formatter, "{}{search}{hash}", escaped(&self.name))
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
