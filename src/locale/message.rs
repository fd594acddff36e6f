use std::fmt::{Display, Write};

use super::catalogue::Catalogue;
use super::key::AFTER_CONTEXT;

/// A whole message. With arguments it gives a `String`, in which each stands in place of its `{name}`. A context before
/// `=>` tells two messages apart that read alike in English.
macro_rules! t {
    ($text:literal) => {
        $crate::locale::translate($text)
    };
    ($context:literal => $text:literal) => {
        $crate::locale::translate(concat!($context, "\u{4}", $text))
    };
    ($text:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::locale::fill($crate::locale::translate($text), &[$($crate::locale::argument!($name $(= $value)?)),+])
    };
}

/// A message with a singular and a plural. The number that chooses between them is also its `{count}`.
macro_rules! tn {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::translate_plural($count as i64, [$one, $many], &[$($crate::locale::argument!($name $(= $value)?)),*])
    };
}

macro_rules! argument {
    ($name:ident) => {
        (stringify!($name), &$name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value)
    };
}

pub(crate) use {argument, t, tn};

type Argument<'a> = (&'static str, &'a dyn Display);

pub fn translate(message: &'static str) -> &'static str {
    Catalogue::find(message, None).or(message.rsplit(AFTER_CONTEXT).next()).unwrap_or(message)
}

pub fn translate_plural(count: i64, english: [&'static str; 2], arguments: &[Argument]) -> String {
    let template = Catalogue::find(english[0], Some(count)).unwrap_or(english[usize::from(count != 1)]);
    fill(template, &[arguments, &[("count", &grouped(count))]].concat())
}

/// In one pass, so that braces in a player's name stay as they are.
pub fn fill(template: &str, arguments: &[Argument]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
        if let Some((_, value)) = arguments.iter().find(|(own, _)| *own == name) {
            let _ = write!(text, "{value}");
        }
        text += rest;
    }
    text
}

/// With a mark between the thousands, and a true minus sign.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text += t!("between thousands" => ",");
        }
        text.push(digit);
    }
    text
}

/// `Ann, Bo and Cy`.
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => t!("{first} and {last}", first = first.join(", "), last),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Language;
    use crate::locale::key::key_of;

    #[test]
    fn a_name_with_braces_stays_as_it_is() {
        assert_eq!(t!("{first} and {last}", first = "{last}", last = "{"), "{last} and {");
    }

    #[test]
    fn a_catalogue_chooses_the_form_and_english_stands_in_for_what_it_lacks() {
        let mut messages = [
            (key_of("{count} move"), vec!["{count} coup", "{count} coups"]),
            (key_of("between thousands\u{4},"), vec![" "]),
        ];
        messages.sort();
        let json = serde_json::to_string(&messages).unwrap();
        let french = Catalogue::read(Language::French, &json, |count| if count < 2 { 0 } else { 5 }).unwrap();
        let moves = |count: u32| tn!(count, "{count} move", "{count} moves");
        assert_eq!([0, 1, 1_024].map(moves), ["0 moves", "1 move", "1,024 moves"]);
        Catalogue::install(Some(Box::leak(Box::new(french))));
        assert_eq!([0, 1, 1_024].map(moves), ["0 coup", "1 coup", "1 024 coups"]);
        assert_eq!(t!("game" => "Word"), "Word");
        Catalogue::install(None);
    }
}
