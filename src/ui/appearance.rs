//! Theme, contrast and motion, as attributes of `<html>` that the styles select on.

use std::cell::Cell;

use leptos::prelude::*;

use super::scope::{Holder, watch};
use crate::formats::Address;
use crate::platform::listener::Listener;
use crate::platform::page;
use crate::store::settings;

pub const MATCH_DEVICE: &str = "device";
pub const THEMES: [(&str, &str); 5] = [
    ("zellige", "Zellige"),
    ("tenmoku", "Tenmoku"),
    ("majolica", "Majolica"),
    ("raku", "Raku"),
    (MATCH_DEVICE, "Match device"),
];

const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";
const PREFERS_STILLNESS: &str = "(prefers-reduced-motion: reduce)";
const SLOW_FACTOR: u32 = 10;

thread_local! {
    /// What the length of every motion is multiplied by.
    static PACE: Cell<u32> = const { Cell::new(1) };
}

fn matches(query: &str) -> bool {
    page::media(query).is_some_and(|media| media.matches())
}

/// The id of the chosen theme. One that is not known means Match device.
pub fn chosen_theme() -> &'static str {
    let stored = settings::get().theme;
    THEMES.iter().map(|theme| theme.0).find(|&id| id == stored).unwrap_or(MATCH_DEVICE)
}

pub fn follow_settings() {
    let [path, search, hash] = page::location();
    let is_slow = ["", &hash].iter().any(|hash| Address::parse(&path, &search, hash).parameter("slow") == Some("1"));
    page::set_root_attribute("data-slow", is_slow.then_some(""));
    for query in [PREFERS_DARK, PREFERS_STILLNESS] {
        Holder::new().hold(
            page::media(query)
                .map(|media| Listener::new(&media, "change", Box::new(move |_| untrack(|| apply(is_slow))))),
        );
    }
    watch(move || apply(is_slow));
}

fn apply(is_slow: bool) {
    let settings = settings::get();
    let theme = match chosen_theme() {
        MATCH_DEVICE if matches(PREFERS_DARK) => "tenmoku",
        MATCH_DEVICE => "zellige",
        theme => theme,
    };
    let is_still = settings.reduce_motion.unwrap_or_else(|| matches(PREFERS_STILLNESS));
    page::set_root_attribute("data-theme", Some(theme));
    page::set_root_attribute("data-high-contrast", settings.high_contrast.then_some(""));
    page::set_root_attribute("data-still", is_still.then_some(""));
    PACE.set(match (is_still, is_slow) {
        (true, _) => 0,
        (_, true) => SLOW_FACTOR,
        _ => 1,
    });
}

/// How long a motion of so many milliseconds lasts here: no time with reduced motion, ten times as long with `?slow=1`.
pub fn motion_ms(ms: u32) -> u32 {
    ms * PACE.get()
}

pub fn is_still() -> bool {
    PACE.get() == 0
}
