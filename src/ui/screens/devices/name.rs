use crate::locale::t;

/// The server names a device `Safari on iPhone`, or by one half of that.
pub fn device_name(name: &str) -> String {
    name.split_once(" on ").map_or(name.to_owned(), |(browser, system)| t!("{browser} on {system}", browser, system))
}
