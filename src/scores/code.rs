use serde::Serialize;
use strum::EnumString;

/// The stable codes. docs/api.md lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    BadRequest,
    BadKey,
    BadOwnerKey,
    HiddenPlayer,
    DailyNotPosted,
    NotFound,
    UnknownPlayer,
    LogNotKept,
    NoOwner,
    MethodNotAllowed,
    DailyAlreadyPosted,
    SeedTaken,
    NotAnExtension,
    BodyTooLarge,
    BadName,
    BadSeed,
    BadDuration,
    UnknownMode,
    UnknownRules,
    IllegalAction,
    TooManyActions,
    Unfinished,
    Unranked,
    TooFast,
    StaleDaily,
    FutureDaily,
    RateLimited,
    DailyLimit,
    Unavailable,
}

impl Code {
    pub fn status(self) -> u16 {
        match self {
            Self::BadRequest => 400,
            Self::BadKey | Self::BadOwnerKey => 401,
            Self::HiddenPlayer | Self::DailyNotPosted => 403,
            Self::NotFound | Self::UnknownPlayer | Self::LogNotKept | Self::NoOwner => 404,
            Self::MethodNotAllowed => 405,
            Self::DailyAlreadyPosted | Self::SeedTaken | Self::NotAnExtension => 409,
            Self::BodyTooLarge => 413,
            Self::BadName
            | Self::BadSeed
            | Self::BadDuration
            | Self::UnknownMode
            | Self::UnknownRules
            | Self::IllegalAction
            | Self::TooManyActions
            | Self::Unfinished
            | Self::Unranked
            | Self::TooFast
            | Self::StaleDaily
            | Self::FutureDaily => 422,
            Self::RateLimited | Self::DailyLimit => 429,
            Self::Unavailable => 503,
        }
    }
}
