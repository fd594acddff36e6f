use serde::Serialize;
use strum::{EnumString, IntoStaticStr};

/// The stable codes. docs/reference/api.md lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    BadRequest,
    BadKey,
    BadOwnerKey,
    UnlinkedDevice,
    HiddenPlayer,
    DailyNotPosted,
    NotAMember,
    NotHost,
    NotFound,
    UnknownPlayer,
    LogNotKept,
    NoOwner,
    WrongCode,
    UnknownDevice,
    UnknownInvite,
    MethodNotAllowed,
    DailyAlreadyPosted,
    SeedTaken,
    NotAnExtension,
    GroupFull,
    TooManyGroups,
    WeekClosed,
    UsedCode,
    ExpiredCode,
    StaleLedger,
    BodyTooLarge,
    BadName,
    BadLedger,
    BadSeed,
    BadDuration,
    UnknownMode,
    UnknownRules,
    UnknownLanguage,
    IllegalAction,
    TooManyActions,
    Unfinished,
    Unranked,
    TooFast,
    StaleDaily,
    FutureDaily,
    OwnResult,
    NotLost,
    NotAWin,
    BadEmoji,
    IfMatchNeeded,
    RateLimited,
    DailyLimit,
    Unavailable,
}

impl Code {
    pub fn status(self) -> u16 {
        match self {
            Self::BadRequest => 400,
            Self::BadKey | Self::BadOwnerKey | Self::UnlinkedDevice => 401,
            Self::HiddenPlayer | Self::DailyNotPosted | Self::NotAMember | Self::NotHost => 403,
            Self::NotFound
            | Self::UnknownPlayer
            | Self::LogNotKept
            | Self::NoOwner
            | Self::WrongCode
            | Self::UnknownDevice
            | Self::UnknownInvite => 404,
            Self::MethodNotAllowed => 405,
            Self::DailyAlreadyPosted
            | Self::SeedTaken
            | Self::NotAnExtension
            | Self::GroupFull
            | Self::TooManyGroups
            | Self::WeekClosed => 409,
            Self::UsedCode | Self::ExpiredCode => 410,
            Self::StaleLedger => 412,
            Self::BodyTooLarge => 413,
            Self::BadName
            | Self::BadLedger
            | Self::BadSeed
            | Self::BadDuration
            | Self::UnknownMode
            | Self::UnknownRules
            | Self::UnknownLanguage
            | Self::IllegalAction
            | Self::TooManyActions
            | Self::Unfinished
            | Self::Unranked
            | Self::TooFast
            | Self::StaleDaily
            | Self::FutureDaily
            | Self::OwnResult
            | Self::NotLost
            | Self::NotAWin
            | Self::BadEmoji => 422,
            Self::IfMatchNeeded => 428,
            Self::RateLimited | Self::DailyLimit => 429,
            Self::Unavailable => 503,
        }
    }
}
