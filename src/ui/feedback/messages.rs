//! The words for the store's codes.

use std::fmt::{self, Display, Formatter};

use crate::api::{Act, Code};
use crate::engine::{ActionError, Record, Start};
use crate::formats::{Delay, LedgerError, NAME_LIMIT, NameError, isolated, title_of};
use crate::locale::{interface, t, tn};
use crate::store::game::PlayError;
use crate::store::online::Posting;
use crate::store::{CallError, Notice, SyncError};

impl Display for CallError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoServer => delay(Delay::NoServer),
            Self::Unreachable { cause, .. } => delay(*cause),
            Self::Unlinked { .. } => t!("This device is no longer linked."),
            Self::BadName(NameError::Control) => t!("A name cannot hold control characters."),
            Self::BadName(NameError::Length) => {
                return formatter.write_str(&t!("A name has 1 to {limit} characters.", limit = NAME_LIMIT));
            }
            // The server's own words say more, but are in English.
            Self::Refused { message, .. } if interface().is_english() => message,
            Self::Refused { code, .. } => refused_call(*code),
        })
    }
}

impl Display for SyncError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Call(failure) => return failure.fmt(formatter),
            Self::Ledger(LedgerError::Damaged) => {
                t!("The server’s copy of your results is damaged. Those on this device are untouched.")
            }
            Self::Ledger(LedgerError::Newer) => {
                t!("Another of your devices has a newer Wordkiln. Update this one to keep them in step.")
            }
        })
    }
}

impl Display for PlayError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Illegal(ActionError::NoShuffles) => t!("no shuffles are left"),
            Self::Illegal(ActionError::Post) => t!("a post is not a tile"),
            Self::Illegal(ActionError::ModeHasNoUndo) => t!("this mode has no undo"),
            Self::Illegal(ActionError::NoUndos) => t!("no undos are left"),
            Self::Illegal(ActionError::NothingToUndo) => t!("an undo must follow a move"),
            Self::Illegal(ActionError::NoWordToUndo) => t!("an undo must follow a word, with no shuffle or swap since"),
            // No control offers the others.
            Self::Illegal(_) => t!("the rules do not allow it"),
            Self::MovedInAnotherTab => t!("the game has moved on in another tab"),
            Self::DailyClosed => t!("that Daily has closed"),
        })
    }
}

pub fn notice(notice: &Notice) -> String {
    let title = |start: &Start| title_of(&Record::from(*start));
    let text = match notice {
        Notice::NotSaving => {
            t!("This browser is not letting Wordkiln save. You can play on, but your games last only for this visit.")
        }
        Notice::ReplaysRemoved => {
            t!("This browser’s storage is full, so your oldest replays have gone. No result has.")
        }
        Notice::GameDropped(start) => {
            &t!("You have begun too many games from links, so the oldest, {game}, has gone.", game = title(start))
        }
        Notice::NotPosted(start, code) => {
            &t!("Your {game} result was not posted. {reason}", game = title(start), reason = refusal(Some(*code)))
        }
        Notice::NameRefused(name, reason) => {
            &t!("Your new name was refused, so you are {name}. {reason}", name = isolated(name), reason)
        }
        Notice::ByOwner(Act::Removed, Some(game)) => {
            &t!("The site’s owner has taken your {game} result off the leaderboard.", game = title(game))
        }
        Notice::ByOwner(Act::Removed | Act::Other, _) => t!("The site’s owner has changed one of your posted results."),
        Notice::ByOwner(Act::NameReset, _) => {
            t!("The site’s owner has reset your name. You can choose another in Settings.")
        }
        Notice::ByOwner(Act::Hidden, _) => {
            t!("The site’s owner has taken you off the leaderboards and out of your groups. You can still play.")
        }
        Notice::ByOwner(Act::Restored, _) => {
            t!("The site’s owner has put you back on the leaderboards, with your results.")
        }
        Notice::ByOwner(Act::GroupRenamed, _) => t!("The site’s owner has renamed a group that you host."),
        Notice::OutOfGroup(group) => &t!("You are no longer in {group}.", group = isolated(group)),
        Notice::Unlinked => t!("This device is no longer linked, and plays on by itself. Its games are kept."),
        Notice::ErasedElsewhere => {
            t!("Your posted results were erased on another device, so this one is no longer linked, and has stopped \
             posting. Its games are kept.")
        }
        Notice::PostingTurnedOffElsewhere => {
            t!(
                "You turned posting off on another device, so it is off here too, until you turn it on here in Settings."
            )
        }
        Notice::ClearedElsewhere => {
            t!("You cleared your history on another device, so those games have left it here too.")
        }
        Notice::AttemptsReplaced(count) => &tn!(
            *count,
            "{count} Daily that you finished here was begun earlier on another device. The earlier attempt stands, \
                 and this one counts as played later.",
            "{count} Dailies that you finished here were begun earlier on another device. The earlier attempt \
                 stands, and this one counts as played later."
        ),
        Notice::NotInStep(error) => &t!("Your devices are not in step. {error} See Your devices, in Settings.", error),
    };
    text.to_owned()
}

/// Why a result is not on its board.
pub fn posting(posting: Posting) -> Option<String> {
    Some(match posting {
        Posting::Off => t!("This device sends nothing to the leaderboard, since that is off in Settings.").to_owned(),
        Posting::Sending => t!("Posting your result…").to_owned(),
        Posting::Waiting(cause) => format!("{} {}", delay(cause), t!("Your result is kept, and will be tried again.")),
        Posting::Refused(hidden @ Some(Code::HiddenPlayer)) => refusal(hidden).to_owned(),
        Posting::Refused(code) => t!("Not posted. {reason}", reason = refusal(code)),
        Posting::Removed => t!("The site’s owner has taken this result off the leaderboard.").to_owned(),
        Posting::Posted(_) | Posting::Unknown => return None,
    })
}

fn delay(cause: Delay) -> &'static str {
    match cause {
        Delay::NoAnswer => t!("The server cannot be reached just now."),
        Delay::NoServer => t!("This copy of Wordkiln has no leaderboard server."),
        Delay::Offline => t!("You are offline: this network may want you to sign in first."),
        Delay::Busy => t!("The leaderboard is busy."),
        Delay::DailyLimit => t!("The leaderboard has taken all that it will from this network today."),
        Delay::Unavailable => t!("The leaderboard is unavailable just now."),
        Delay::OldServer => t!("The leaderboard has yet to be updated."),
        Delay::Early => t!("This Daily’s day has not come yet. Check this device’s clock."),
        Delay::UnknownPlayer => t!("The server does not know you just now, and may have lost its data."),
    }
}

fn refusal(code: Option<Code>) -> &'static str {
    match code {
        Some(Code::DailyAlreadyPosted) => t!("You have already posted this Daily, and each player has one go."),
        Some(Code::SeedTaken) => {
            t!("This game has already been posted by another player, or was removed by the site’s owner.")
        }
        Some(Code::NotAnExtension) => t!("You have already posted this game, and this is not its continuation."),
        Some(Code::StaleDaily) => t!("That Daily’s leaderboard has closed."),
        Some(Code::HiddenPlayer) => t!("The site’s owner has taken you off the leaderboards."),
        Some(Code::UnlinkedDevice) => t!("It may be on the board already, under the player that this device was."),
        Some(Code::TooFast) => t!("This Speed run is faster than a person can play."),
        Some(Code::TooManyActions | Code::BodyTooLarge) => t!("This game is too long to be ranked."),
        Some(Code::IllegalAction) => t!("The leaderboard could not replay it."),
        _ => t!("The leaderboard would not take it."),
    }
}

fn refused_call(code: Code) -> &'static str {
    match code {
        Code::BadName => t!("That name cannot be used. Choose 1 to 20 ordinary characters, with no offensive word."),
        Code::DailyNotPosted => t!("Until this Daily closes, that is only for those who have posted it."),
        Code::NotAMember => t!("Only its members can see a group, and you are not in this one."),
        Code::NotHost => t!("Only the group’s host can do that."),
        Code::NotFound | Code::UnknownPlayer | Code::UnknownDevice => t!("That is no longer there."),
        Code::LogNotKept => t!("Only a player’s best game can be replayed."),
        Code::WrongCode => t!("That code is not right. Check it, and try again."),
        Code::UsedCode => t!("That code has been used. Make a new one."),
        Code::ExpiredCode => t!("That code has expired. Make a new one."),
        Code::UnknownInvite => t!("This invite has been replaced, or was not copied whole. Ask for a new one."),
        Code::GroupFull => t!("This group is full."),
        Code::TooManyGroups => t!("You are in as many groups as a player can be. Leave one first."),
        Code::WeekClosed => t!("This result’s week has closed."),
        Code::OwnResult => t!("This result is your own."),
        Code::NotLost => t!("This game was not lost, so there is nothing to mend."),
        code => refusal(Some(code)),
    }
}
