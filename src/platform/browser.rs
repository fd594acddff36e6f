//! What a browser does with a site's data. None will say, so most of it is read from the user agent.

use gloo_utils::window;

use super::optional::{call, property};

/// The last is in any Android app's web view.
const IN_APP_MARKS: [&str; 13] = [
    "Instagram",
    "FBAN/",
    "FBAV/",
    "Barcelona",
    "musical_ly",
    "BytedanceWebview",
    "Snapchat",
    "LinkedInApp",
    "Pinterest",
    " Line/",
    "MicroMessenger",
    "KAKAOTALK",
    "; wv)",
];

fn agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// WebKit erases a site's data after a week with no visit. That is Safari, and every browser on an iPhone.
pub fn wipes_after_a_week() -> bool {
    let agent = agent();
    agent.contains("AppleWebKit/") && !agent.contains("Chrome/")
}

/// Whether this is another app's built-in browser, whose storage the player's own browser never sees.
pub fn is_in_app() -> bool {
    let agent = agent();
    IN_APP_MARKS.iter().any(|mark| agent.contains(mark))
}

/// Whether the site runs as an installed app.
pub fn is_installed() -> bool {
    let query = call(&window(), "matchMedia", &"(display-mode: standalone)".into()).unwrap_or_default();
    property(&query, "matches").is_some_and(|matches| matches.is_truthy())
}
