//! What a player may be called, and what a report may say.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::offence::{is_joiner, is_offensive};
use crate::api::error::ApiError;
use crate::api::wire::{Code, MAX_REASON_LENGTH};
use crate::engine::words::is_stray_mark;

/// In characters as a reader counts them: a flag or an accented letter is one.
const MAX_CHARACTERS: usize = 20;
/// The longest emoji has ten code points.
const MAX_CODE_POINTS_A_CHARACTER: usize = 10;
/// More marks than any script stacks would spill over the rows above and below.
const MAX_MARKS_IN_A_ROW: usize = 4;
/// Room for any name with spaces around it. Longer input is refused before it is normalised.
const MAX_INPUT_BYTES: usize = 2_000;
/// England, Scotland and Wales: a black flag, and tag characters. Any other run of those could hide text.
const TAGGED_FLAGS: [&str; 3] = [
    "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
];

/// A player's name as it is stored and shown, or why it cannot be.
pub fn clean(input: &str) -> Result<String, ApiError> {
    clean_as("name", input)
}

/// One request can hold both kinds of name, so a refusal says which.
pub fn clean_group_name(input: &str) -> Result<String, ApiError> {
    clean_as("group's name", input)
}

fn clean_as(noun: &str, input: &str) -> Result<String, ApiError> {
    let refuse = |why: &str| Err(Code::BadName.because(format!("A {noun} {why}.")));
    let wrong_length = format!("has 1 to {MAX_CHARACTERS} characters");
    if input.len() > MAX_INPUT_BYTES {
        return refuse(&wrong_length);
    }
    let is_space = |c: char| c.general_category() == GeneralCategory::SpaceSeparator;
    let typed = input.replace(is_stray_mark, "");
    let words: Vec<_> = typed.trim().split(is_space).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").nfc().collect();

    if !(1..=MAX_CHARACTERS).contains(&name.graphemes(true).count()) {
        refuse(&wrong_length)
    } else if has_forbidden(&name) || name.split(' ').any(has_loose_joiner) {
        refuse("cannot hold control or invisible characters")
    } else if !name.split(' ').all(|word| word.chars().any(stands_alone)) {
        refuse("must be visible")
    } else if name.graphemes(true).any(is_overloaded) {
        refuse("cannot pile so many marks on one character")
    } else if !is_guests(&name) && is_offensive(&name) {
        Err(Code::BadName.because(format!("That {noun} holds a word that is not allowed. Please choose another.")))
    } else {
        Ok(name)
    }
}

/// A name of the kind that is handed out.
pub fn is_guests(name: &str) -> bool {
    name.strip_prefix("Guest")
        .is_some_and(|digits| digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A report's reason on one line, with nothing in it that could steer a terminal.
pub fn clean_reason(input: &str) -> Result<String, ApiError> {
    if input.trim().chars().nth(MAX_REASON_LENGTH).is_some() {
        return Err(Code::BadRequest.because(format!("A reason has at most {MAX_REASON_LENGTH} characters.")));
    }
    Ok(on_one_line(input))
}

/// What the owner looks for, in the form in which names are stored.
pub fn clean_search(input: &str) -> Result<String, ApiError> {
    let text: String = input.chars().take(MAX_INPUT_BYTES).filter(|&c| !is_stray_mark(c)).nfc().collect();
    let text = Some(on_one_line(&text)).filter(|text| !text.is_empty());
    text.ok_or_else(|| Code::BadRequest.because("Give a part of a name, or a public id, to search for."))
}

fn on_one_line(text: &str) -> String {
    text.split(|c| c == ' ' || is_forbidden(c)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn has_loose_joiner(word: &str) -> bool {
    word.starts_with(is_joiner) || word.split(is_joiner).rev().skip(1).any(str::is_empty)
}

fn has_forbidden(name: &str) -> bool {
    TAGGED_FLAGS.iter().fold(name.to_owned(), |rest, flag| rest.replace(flag, "🏴")).contains(is_forbidden)
}

fn is_forbidden(c: char) -> bool {
    // Unicode files these as letters, marks or symbols, but they draw nothing.
    let is_blank = matches!(
        c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
    ) || matches!(c, '\u{fffc}' | '\u{1d159}');
    let is_unprintable =
        matches!(c.general_category_group(), GeneralCategoryGroup::Other | GeneralCategoryGroup::Separator);
    is_blank || (is_unprintable && c != ' ' && !is_joiner(c))
}

fn stands_alone(c: char) -> bool {
    !is_combining_mark(c) && !is_joiner(c)
}

fn is_overloaded(character: &str) -> bool {
    character.chars().count() > MAX_CODE_POINTS_A_CHARACTER
        || character.split(stands_alone).any(|marks| marks.chars().count() > MAX_MARKS_IN_A_ROW)
}
