//! Names within sentences.

use crate::locale::{listed, tn};

const MOST_NAMED: usize = 6;

/// `Ann, Bo and Cy`, with only the number of any beyond the first few.
pub fn names<'a>(all: impl IntoIterator<Item = &'a String>) -> String {
    let mut names: Vec<_> = all.into_iter().map(|name| isolated(name)).collect();
    let others = names.split_off(names.len().min(MOST_NAMED)).len();
    names.extend((others > 0).then(|| tn!(others, "{count} other", "{count} others")));
    listed(&names)
}

/// A name that runs from right to left would draw the figures and marks beside it to its other side. This is `<bdi>`
/// for plain text. Other names are left bare, since some chat apps draw the marks as boxes.
pub fn isolated(name: &str) -> String {
    if name.contains(runs_leftward) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// The blocks that Unicode keeps for such scripts, and the right-to-left mark.
fn runs_leftward(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_runs_leftward_is_wrapped() {
        for name in ["דנה", "Ann ليلى", "\u{fedf}\u{fef4}", "\u{1e900}\u{1e923}"] {
            assert_eq!(isolated(name), format!("\u{2068}{name}\u{2069}"));
        }
        for name in ["Zoë", "李雷", "Bo ❤\u{fe0f}"] {
            assert_eq!(isolated(name), name);
        }
    }
}
