use leptos::prelude::*;
use leptos::task::spawn_local;

use super::backup;
use crate::formats::{Address, Settings};
use crate::platform::{page, vibration};
use crate::store::{player, settings};
use crate::ui::appearance::{self, MATCH_DEVICE, THEMES};
use crate::ui::feedback::sound::{self, Sound};
use crate::ui::play::name_dialog;
use crate::ui::widgets::tiles::{face, picture};
use crate::ui::widgets::{self, Pane, block, button, choice, dialog, keyed, link, paragraph, section, span};

const CREDITS: &str = "Word lists from SCOWL, by Kevin Atkinson. Definitions from WordNet 3.0, © Princeton \
    University. Set in Young Serif, by Bastien Sozeau, and Hanken Grotesk, by Alfredo Marco Pradil, both \
    under the SIL Open Font License. Wordkiln is free software under the MIT licence.";

pub fn screen(_: &Address) -> AnyView {
    let motions = [("Device", None), ("On", Some(true)), ("Off", Some(false))].map(|(name, value)| {
        let choose = move |_| settings::change(&|settings| settings.reduce_motion = value);
        choice(
            Some("motion"),
            vec![span("", name)],
            Box::new(move || settings::get().reduce_motion == value),
            Some(Box::new(choose)),
        )
    });
    let look = vec![
        group("themes", "Theme", THEMES.map(theme).into()),
        toggle("High-contrast marks", "Orange and blue, in place of green and honey.", |settings| {
            &mut settings.high_contrast
        }),
        group("segments", "Reduce motion", motions.into()),
    ];
    let vibration = match vibration::is_supported() {
        true => toggle("Vibration", "A short buzz at the big moments.", |settings| &mut settings.vibration),
        false => choice(None, labelled("Vibration", "This browser cannot vibrate."), Box::new(|| false), None),
    };
    let feel = vec![
        toggle("Sound", "Tiles ring like struck ceramic.", |settings| &mut settings.sound),
        vibration,
        toggle("Direction pad", "Buttons that slide the board.", |settings| &mut settings.pad),
    ];
    let licences =
        view! { <a href=page::asset("licences") download="wordkiln-licences.txt">"Download the licences"</a> }
            .into_any();
    let credits =
        vec![paragraph("fine-print", CREDITS), block("links", vec![licences, link("Selftest", "", "#/selftest")])];
    let panels = vec![
        section("panel wide", "Look", look),
        section("panel", "Feel", feel),
        section("panel", "Leaderboard", leaderboard()),
        section("panel", "Your data", backup::controls()),
        section("panel", "Credits", credits),
    ];
    widgets::page("settings", "Settings", vec![block("panels", panels)])
}

fn group(class: &'static str, legend: &'static str, choices: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{legend}</legend>{block(class, choices)}</fieldset> }.into_any()
}

fn theme((id, name): (&'static str, &'static str)) -> AnyView {
    let sample = |theme: &'static str| {
        view! {
            <div class="theme-sample" data-theme=theme>{["8", "64"].map(face).into_iter().collect::<Vec<_>>()}</div>
        }
        .into_any()
    };
    let samples = if id == MATCH_DEVICE { vec![sample("zellige"), sample("tenmoku")] } else { vec![sample(id)] };
    let choose = move |_| settings::change(&|settings| settings.theme = id.to_owned());
    choice(
        Some("theme"),
        vec![picture("theme-samples", "", samples), span("", name)],
        Box::new(move || appearance::chosen_theme() == id),
        Some(Box::new(choose)),
    )
}

fn labelled(name: &str, help: &str) -> Vec<AnyView> {
    vec![span("setting-name", name), span("fine-print", help)]
}

fn toggle(name: &str, help: &str, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    let choose = move |is_on| {
        let was_silent = !settings::get().sound;
        settings::change(&|settings| *field(settings) = is_on);
        if was_silent {
            // Heard only if this was the switch that turned the sound on.
            sound::play(Sound::Commit);
        }
    };
    choice(None, labelled(name, help), Box::new(move || *field(&mut settings::get())), Some(Box::new(choose)))
}

fn leaderboard() -> Vec<AnyView> {
    let outcome = Pane::new();
    let leave = move || {
        spawn_local(async move {
            outcome.say(player::leave_leaderboards().await.map_or_else(
                |failure| failure.to_string(),
                |()| "Your results have been erased from the leaderboards.".to_owned(),
            ));
        });
    };
    let text = "Your name and all your posted results are erased from the server. The games on this device stay.";
    // An import may sign another player in.
    let identity = || player::known().and_then(|player| u64::from_str_radix(&player.key[..8], 16).ok()).unwrap_or(0);
    player::get();
    vec![
        keyed(identity, || name_dialog::form(Vec::new(), || ())),
        toggle("Post my results", "Finished ranked games go on the leaderboards.", |settings| &mut settings.post),
        button("Erase my posted results", "small", move || {
            dialog::confirm("Leave the leaderboards?", text, "Erase results", leave)
        }),
        outcome.status(),
    ]
}
