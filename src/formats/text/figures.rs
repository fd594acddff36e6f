//! Numbers as people write them.

use crate::locale::tn;

pub fn moves_text(count: u32) -> String {
    tn!(count, "{count} move", "{count} moves")
}

pub fn guesses_text(count: u32) -> String {
    tn!(count, "{count} guess", "{count} guesses")
}

pub fn points_text(count: i64) -> String {
    tn!(count, "{count} point", "{count} points")
}

pub fn words_text(count: u32) -> String {
    tn!(count, "{count} word", "{count} words")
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
    use crate::locale::grouped;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, -1_234_567].map(grouped), ["0", "999", "1,000", "−1,234,567"]);
        assert_eq!([59_999, 247_000, 82_800_000].map(clock_time), ["0:59", "4:07", "23:00:00"]);
    }
}
