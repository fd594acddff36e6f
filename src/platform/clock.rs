use gloo_utils::window;
use js_sys::Date;

pub fn unix_ms() -> u64 {
    Date::now() as u64
}

/// Milliseconds on a clock that the player cannot set.
pub fn steady_ms() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// The player's calendar date: year, month from 1, day.
pub fn local_date() -> (i32, i32, i32) {
    let now = Date::new_0();
    (now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
}

/// The browser finds the next midnight, because a day that changes the clocks is not 24 hours long.
pub fn ms_until_midnight() -> u32 {
    let (year, month, day) = local_date();
    (Date::new_with_year_month_day(year as u32, month - 1, day + 1).get_time() - Date::now()) as u32
}
