//! The words for the store's codes.

use std::fmt::{self, Display, Formatter};

use crate::api::{Act, Code};
use crate::engine::{Record, Start};
use crate::formats::{Delay, LedgerError, NAME_LIMIT, NameError, counted, isolated, title_of};
use crate::store::game::PlayError;
use crate::store::online::Posting;
use crate::store::{CallError, Notice, SyncError};

impl Display for CallError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoServer => delay(Delay::NoServer),
            Self::Unreachable { cause, .. } => delay(*cause),
            Self::Unlinked { .. } => "This device is no longer linked.",
            Self::BadName(NameError::Control) => "A name cannot hold control characters.",
            Self::BadName(NameError::Length) => return write!(formatter, "A name has 1 to {NAME_LIMIT} characters."),
            Self::Refused { message, .. } => message,
        })
    }
}

impl Display for SyncError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Call(failure) => return failure.fmt(formatter),
            Self::Ledger(LedgerError::Damaged) => {
                "The server’s copy of your results is damaged. Those on this device are untouched."
            }
            Self::Ledger(LedgerError::Newer) => {
                "Another of your devices has a newer Wordkiln. Update this one to keep them in step."
            }
        })
    }
}

impl Display for PlayError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Illegal(illegal) => return illegal.fmt(formatter),
            Self::MovedInAnotherTab => "the game has moved on in another tab",
            Self::DailyClosed => "that Daily has closed",
        })
    }
}

pub fn notice(notice: &Notice) -> String {
    let title = |start: &Start| title_of(&Record::from(*start));
    let text = match notice {
        Notice::NotSaving => {
            "This browser is not letting Wordkiln save. You can play on, but your games last only for this visit."
        }
        Notice::ReplaysRemoved => "This browser’s storage is full, so your oldest replays have gone. No result has.",
        Notice::GameDropped(start) => {
            &format!("You have begun too many games from links, so the oldest, {}, has gone.", title(start))
        }
        Notice::NotPosted(start, code) => {
            &format!("Your {} result was not posted. {}", title(start), refusal(Some(*code)))
        }
        Notice::NameRefused(name, reason) => {
            &format!("Your new name was refused, so you are {}. {reason}", isolated(name))
        }
        Notice::ByOwner(Act::Removed, Some(game)) => {
            &format!("The site’s owner has taken your {} result off the leaderboard.", title(game))
        }
        Notice::ByOwner(Act::Removed | Act::Other, _) => "The site’s owner has changed one of your posted results.",
        Notice::ByOwner(Act::NameReset, _) => {
            "The site’s owner has reset your name. You can choose another in Settings."
        }
        Notice::ByOwner(Act::Hidden, _) => {
            "The site’s owner has taken you off the leaderboards and out of your groups. You can still play."
        }
        Notice::ByOwner(Act::Restored, _) => {
            "The site’s owner has put you back on the leaderboards, with your results."
        }
        Notice::ByOwner(Act::GroupRenamed, _) => "The site’s owner has renamed a group that you host.",
        Notice::Unlinked => "This device is no longer linked, and plays on by itself. Its games are kept.",
        Notice::ErasedElsewhere => {
            "Your posted results were erased on another device, so this one is no longer linked, and has stopped \
             posting. Its games are kept."
        }
        Notice::PostingTurnedOffElsewhere => {
            "You turned posting off on another device, so it is off here too, until you turn it on here in Settings."
        }
        Notice::ClearedElsewhere => "You cleared your history on another device, so those games have left it here too.",
        Notice::AttemptsReplaced(count) => {
            let dailies = counted(*count, "Daily that you finished here was", "Dailies that you finished here were");
            &format!(
                "{dailies} begun earlier on another device. The earlier attempt stands, and this one counts as played later."
            )
        }
        Notice::NotInStep(error) => &format!("Your devices are not in step. {error} See Your devices, in Settings."),
    };
    text.to_owned()
}

/// Why a result is not on its board.
pub fn posting(posting: Posting) -> Option<String> {
    Some(match posting {
        Posting::Off => "This device sends nothing to the leaderboard, since that is off in Settings.".to_owned(),
        Posting::Sending => "Posting your result…".to_owned(),
        Posting::Waiting(cause) => format!("{} Your result is kept, and will be tried again.", delay(cause)),
        Posting::Refused(hidden @ Some(Code::HiddenPlayer)) => refusal(hidden).to_owned(),
        Posting::Refused(code) => format!("Not posted. {}", refusal(code)),
        Posting::Removed => "The site’s owner has taken this result off the leaderboard.".to_owned(),
        Posting::Posted(_) | Posting::Unknown => return None,
    })
}

fn delay(cause: Delay) -> &'static str {
    match cause {
        Delay::NoAnswer => "The leaderboard cannot be reached just now.",
        Delay::NoServer => "This copy of Wordkiln has no leaderboard server.",
        Delay::Offline => "You are offline: this network may want you to sign in first.",
        Delay::Busy => "The leaderboard is busy.",
        Delay::DailyLimit => "The leaderboard has taken all that it will from this network today.",
        Delay::Unavailable => "The leaderboard is unavailable just now.",
        Delay::OldServer => "The leaderboard has yet to be updated.",
        Delay::Early => "This Daily’s day has not come yet. Check this device’s clock.",
        Delay::UnknownPlayer => "The server does not know you just now, and may have lost its data.",
    }
}

fn refusal(code: Option<Code>) -> &'static str {
    match code {
        Some(Code::DailyAlreadyPosted) => "You have already posted this Daily, and each player has one go.",
        Some(Code::SeedTaken) => {
            "This game has already been posted by another player, or was removed by the site’s owner."
        }
        Some(Code::NotAnExtension) => "You have already posted this game, and this is not its continuation.",
        Some(Code::StaleDaily) => "That Daily’s leaderboard has closed.",
        Some(Code::HiddenPlayer) => "The site’s owner has taken you off the leaderboards.",
        Some(Code::UnlinkedDevice) => "It may be on the board already, under the player that this device was.",
        Some(Code::TooFast) => "This Speed run is faster than a person can play.",
        Some(Code::TooManyActions | Code::BodyTooLarge) => "This game is too long to be ranked.",
        Some(Code::IllegalAction) => "The leaderboard could not replay it.",
        _ => "The leaderboard would not take it.",
    }
}
