//! Why a call, or a sync, did not work.

use crate::api::Code;
use crate::formats::{Delay, LedgerError, NameError};

const FIRST_WAIT_MS: u64 = 2_000;
pub(super) const LONGEST_WAIT_MS: u64 = 10 * 60_000;

#[derive(Clone, Debug, PartialEq)]
pub enum CallError {
    /// This copy of the site has no leaderboard.
    NoServer,
    /// Worth trying again, after so many seconds if the server said.
    Unreachable { cause: Delay, retry_after: Option<u32> },
    /// The key no longer acts as its player, who may have been erased.
    Unlinked { erased: bool },
    /// Refused here, with no call.
    BadName(NameError),
    /// The API's own no, which is final. The message is the server's, and is never stored.
    Refused { code: Code, message: String },
}

impl CallError {
    pub const NO_ANSWER: Self = Self::later(Delay::NoAnswer);

    pub const fn later(cause: Delay) -> Self {
        Self::Unreachable { cause, retry_after: None }
    }

    pub fn code(&self) -> Option<Code> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Unlinked { .. } => Some(Code::UnlinkedDevice),
            Self::BadName(_) => Some(Code::BadName),
            Self::NoServer | Self::Unreachable { .. } => None,
        }
    }

    /// `None` if it is final.
    pub fn delay(&self) -> Option<Delay> {
        match self {
            Self::NoServer => Some(Delay::NoServer),
            Self::Unreachable { cause, .. } => Some(*cause),
            Self::Unlinked { .. } | Self::BadName(_) | Self::Refused { .. } => None,
        }
    }

    /// The wait doubles with each earlier failure, and is at least what the server asked for.
    pub(super) fn wait_ms(&self, earlier_failures: u32) -> u64 {
        let asked_seconds = if let Self::Unreachable { retry_after, .. } = self { *retry_after } else { None };
        let asked_ms = u64::from(asked_seconds.unwrap_or(0)) * 1000;
        (FIRST_WAIT_MS << earlier_failures.min(10)).max(asked_ms).min(LONGEST_WAIT_MS)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SyncError {
    Call(CallError),
    Ledger(LedgerError),
}

impl From<CallError> for SyncError {
    fn from(failure: CallError) -> Self {
        Self::Call(failure)
    }
}
