//! Every way in which the API says no.

use std::fmt;

use serde::Serialize;

use super::database::Unavailable;
use super::wire::{Code, Unranked};
use crate::engine::{RecordError, UnknownLanguage, UnknownMode};

impl Code {
    pub fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self, message: message.into(), erased: false, header: None, cause: None }
    }
}

/// On the wire, this is a `ErrorBody`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ApiError {
    pub code: Code,
    pub message: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub erased: bool,
    /// Such as `Retry-After`, which some statuses call for.
    #[serde(skip)]
    pub header: Option<(&'static str, String)>,
    /// Why the database failed. Only the owner sees it.
    #[serde(skip)]
    pub cause: Option<String>,
}

impl ApiError {
    pub fn with_header(self, name: &'static str, value: impl ToString) -> Self {
        Self { header: Some((name, value.to_string())), ..self }
    }

    pub fn unavailable() -> Self {
        Code::Unavailable.because("The leaderboard is unavailable. Try again shortly.").with_header("retry-after", 5)
    }

    pub fn no_such_address() -> Self {
        Code::NotFound.because("The API has nothing at this address.")
    }

    pub fn no_such_result() -> Self {
        Code::NotFound.because("There is no such result.")
    }

    pub fn no_player_yet() -> Self {
        Code::UnknownPlayer.because("This key has no player yet.")
    }

    pub fn hidden() -> Self {
        Code::HiddenPlayer.because("The site's owner has taken this player off the leaderboards.")
    }

    pub fn unlinked(erased: bool) -> Self {
        let message = match erased {
            true => "This device's player has been erased, with their posted results.",
            false => "This device has been unlinked from its player.",
        };
        Self { erased, ..Code::UnlinkedDevice.because(message) }.with_header("www-authenticate", "Bearer")
    }

    pub fn takes_only(methods: &str) -> Self {
        Code::MethodNotAllowed.because(format!("This address takes {methods}.")).with_header("allow", methods)
    }
}

/// In the manner of the command line's other errors.
impl fmt::Display for ApiError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(cause) = &self.cause {
            return formatter.write_str(cause);
        }
        let (first, rest) = self.message.split_at(1);
        write!(formatter, "{}{}", first.to_lowercase(), rest.trim_end_matches('.'))
    }
}

impl std::error::Error for ApiError {}

impl From<Unavailable> for ApiError {
    fn from(Unavailable(cause): Unavailable) -> Self {
        Self { cause: Some(cause), ..Self::unavailable() }
    }
}

impl From<RecordError> for ApiError {
    fn from(refusal: RecordError) -> Self {
        let code = match refusal {
            RecordError::UnknownRules(..) => Code::UnknownRules,
            RecordError::UnknownMode => Code::UnknownMode,
            RecordError::UnknownLanguage | RecordError::EnglishOnly(_) => Code::UnknownLanguage,
            RecordError::BadSeed => Code::BadSeed,
            RecordError::IllegalAction { .. } => Code::IllegalAction,
            RecordError::NoDictionary | RecordError::NoWordList(_) => return Self::unavailable(),
        };
        let mut sentence = format!("{refusal}.");
        sentence[..1].make_ascii_uppercase();
        code.because(sentence)
    }
}

impl From<UnknownMode> for ApiError {
    fn from(unknown: UnknownMode) -> Self {
        RecordError::from(unknown).into()
    }
}

impl From<UnknownLanguage> for ApiError {
    fn from(unknown: UnknownLanguage) -> Self {
        RecordError::from(unknown).into()
    }
}

impl From<Unranked> for ApiError {
    fn from(unranked: Unranked) -> Self {
        let code = match unranked {
            Unranked::NoBoard | Unranked::Hinted | Unranked::NotCleared | Unranked::NoWord => Code::Unranked,
            Unranked::TooLong => Code::TooManyActions,
            Unranked::Unfinished => Code::Unfinished,
            Unranked::Untimed => Code::BadDuration,
            Unranked::TooFast => Code::TooFast,
        };
        code.because(unranked.reason())
    }
}
