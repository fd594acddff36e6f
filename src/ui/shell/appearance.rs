use leptos::prelude::*;
use leptos_use::use_media_query;

use crate::formats::Theme;
use crate::store::Store;
use crate::ui::hooks::Pace;

/// Keeps theme, contrast and motion in the attributes of `<html>` that the styles select on.
pub fn follow_appearance(store: Store, pace: Pace) {
    let prefers_dark = use_media_query("(prefers-color-scheme: dark)");
    Effect::new(move || {
        let settings = store.settings.get();
        let theme = match settings.theme {
            Theme::Device if prefers_dark.get() => Theme::Tenmoku,
            Theme::Device => Theme::Zellige,
            chosen => chosen,
        };
        let root = gloo_utils::document_element();
        let _ = root.set_attribute("data-theme", theme.id());
        let flags = [
            ("data-high-contrast", settings.high_contrast),
            ("data-still", pace.is_still.get()),
            ("data-slow", pace.is_slow),
        ];
        for (name, is_on) in flags {
            let _ = root.toggle_attribute_with_force(name, is_on);
        }
    });
}
