use std::fmt::Debug;

use crate::engine::words::Dictionary;

/// A pass, or what went wrong.
pub type Verdict = Result<(), String>;

pub type Check = (&'static str, fn(Option<&Dictionary>) -> Verdict);

pub fn same<T: PartialEq<U> + Debug, U: Debug>(what: &str, found: T, expected: U) -> Verdict {
    if found == expected { Ok(()) } else { Err(format!("{what}: expected {expected:?}, found {found:?}")) }
}

pub fn ensure(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}
