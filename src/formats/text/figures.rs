//! Numbers as people write them.

use crate::locale::grouped;

/// `1 move`, `1,024 moves`.
pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count.into()), if count == 1 { one } else { many })
}

/// `3/6`, or `X/6` for a word that was not found.
pub fn out_of(winning_guess: Option<u32>, limit: u8) -> String {
    format!("{}/{limit}", winning_guess.map_or("X".to_owned(), |guess| guess.to_string()))
}

/// `4:07`, or `1:04:07` from an hour up.
pub fn clock_time(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, -1_234_567].map(grouped), ["0", "999", "1,000", "−1,234,567"]);
        assert_eq!([59_999, 247_000, 82_800_000].map(clock_time), ["0:59", "4:07", "23:00:00"]);
    }
}
