use std::time::SystemTime;

/// Unix time, as the API is handed it.
pub fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}

pub fn now_seconds() -> i64 {
    now_ms() / 1000
}
