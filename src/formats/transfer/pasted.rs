//! JSON as mail, chat and note apps pass it on.

/// The object in a message, with where each piece of it stood.
pub struct Pasted {
    /// From the object's first brace on, in one line. Whatever followed the object is still there.
    pub json: String,
    /// For each line of the message: how much of the joined text precedes it, and how much of it was left out.
    lines: Vec<(usize, usize)>,
    /// How much of the joined text precedes `json`.
    start: usize,
}

impl Pasted {
    /// JSON has no line break inside a string, and needs none outside, so the lines are joined wherever they were
    /// wrapped.
    pub fn read(message: &str) -> Self {
        let (mut joined, mut lines) = (String::with_capacity(message.len()), Vec::new());
        for line in message.lines() {
            let unquoted = line.strip_prefix('>').map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
            lines.push((joined.len(), line.len() - unquoted.len()));
            joined.extend(unquoted.split('\r'));
        }
        // A phone's keyboard curls every quote.
        if !joined.contains("\":") && joined.contains(['“', '”']) {
            return Self::read(&message.replace(['“', '”'], "\""));
        }
        let opens_object = |&index: &usize| joined[index + 1..].trim_start_matches(is_space).starts_with('"');
        let start = joined.match_indices('{').map(|(index, _)| index).find(opens_object).unwrap_or(0);
        Self { json: with_plain_spaces(&joined[start..]), lines, start }
    }

    /// The line and the column of the message, from 1, for a column of `json`.
    pub fn place(&self, column: usize) -> (usize, usize) {
        let offset = self.start + column;
        let line = self.lines.partition_point(|&(before, _)| before < offset).max(1);
        self.lines.get(line - 1).map_or((1, 1), |(before, left_out)| (line, offset - before + left_out))
    }
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '`' | '\u{200b}' | '\u{feff}' | '\u{1a}' | '\0')
}

/// Outside strings, odd spaces and a code fence become as many plain spaces as they had bytes.
fn with_plain_spaces(text: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let mut plain = String::with_capacity(text.len());
    for character in text.trim_end_matches(is_space).chars() {
        match !in_string && is_space(character) {
            true => plain.extend(std::iter::repeat_n(' ', character.len_utf8())),
            false => plain.push(character),
        }
        in_string ^= character == '"' && !escaped;
        escaped = in_string && character == '\\' && !escaped;
    }
    plain
}
