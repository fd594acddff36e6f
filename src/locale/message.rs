use std::fmt::{Display, Write};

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

pub fn translate(key: &'static str) -> &'static str {
    key.rsplit('\u{4}').next().unwrap_or(key)
}

pub fn translate_plural(count: i64, english: [&'static str; 2], arguments: &[Argument]) -> String {
    fill(english[usize::from(count != 1)], &[arguments, &[("count", &grouped(count))]].concat())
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
