use std::fmt::Display;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::{LINK_LIMIT, LinkError};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// An address's parameters, in order and unescaped. Of two with one name, the first counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameters(Vec<(String, String)>);

impl Parameters {
    /// Mail and chat apps escape ampersands, and add a query or a fragment of their own.
    pub fn parse(text: &str) -> Self {
        let pairs = text.split(['&', '?', '#']).filter_map(|pair| pair.trim_start_matches("amp;").split_once('='));
        // What is not UTF-8 reads as empty.
        let unescaped = |text| percent_decode_str(text).decode_utf8().unwrap_or_default().into_owned();
        Self(pairs.map(|(name, value)| (unescaped(name), unescaped(value))).collect())
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |query, value| query.with(name, value))
    }

    pub fn followed_by(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// A parameter that may be absent, but not damaged.
    pub(super) fn read<T>(
        &self,
        name: &str,
        fault: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        self.get(name).map(|text| parse(text).ok_or(LinkError::Damaged(fault))).transpose()
    }

    pub(super) fn check_length(&self) -> Result<(), LinkError> {
        let length: usize = self.0.iter().map(|(name, value)| name.len() + value.len()).sum();
        if length > LINK_LIMIT { Err(LinkError::TooLong) } else { Ok(()) }
    }

    /// The pairs that `is_wanted` picks, escaped and after `mark`. With none, it is empty.
    pub(super) fn print(&self, mark: char, is_wanted: impl Fn(&str, &str) -> bool) -> String {
        let mut text = String::new();
        for (name, value) in self.0.iter().filter(|(name, value)| is_wanted(name, value)) {
            text.push(if text.is_empty() { mark } else { '&' });
            text += &format!("{}={}", escaped(name), escaped(value));
        }
        text
    }
}

pub(super) fn escaped(text: &str) -> impl Display {
    utf8_percent_encode(text, ESCAPED)
}
