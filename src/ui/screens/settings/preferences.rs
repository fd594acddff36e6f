use leptos::prelude::*;
use strum::VariantArray;

use crate::engine::{Face, Number};
use crate::formats::{Settings, Theme};
use crate::locale::t;
use crate::platform::vibration;
use crate::store::use_store;
use crate::ui::components::{Panel, Radio, Switch, TileFace};
use crate::ui::feedback::{Sound, use_sounds};

/// A switch for one field of the settings.
#[component]
pub fn SettingSwitch(
    name: &'static str,
    help: &'static str,
    field: fn(&mut Settings) -> &mut bool,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
) -> impl IntoView {
    let settings = use_store().settings;
    let change = move |is_on| {
        settings.update(|settings| *field(settings) = is_on);
        if let Some(on_change) = on_change {
            on_change.run(());
        }
    };
    view! { <Switch name help checked=move || *field(&mut settings.get()) on_change=change /> }
}

#[component]
pub fn LookPanel() -> impl IntoView {
    let settings = use_store().settings;
    let motion = move |(name, value): (&'static str, Option<bool>)| {
        view! {
            <Radio
                group="motion"
                checked=move || settings.get().reduce_motion == value
                on_choose=move || settings.update(|settings| settings.reduce_motion = value)
            >
                <span>{name}</span>
            </Radio>
        }
    };
    view! {
        <Panel heading=t!("Look") wide=true>
            <fieldset>
                <legend>{t!("Theme")}</legend>
                <div class="themes">
                    {Theme::VARIANTS.iter().map(|&theme| view! { <ThemeChoice theme /> }).collect_view()}
                </div>
            </fieldset>
            <SettingSwitch
                name=t!("High-contrast marks")
                help=t!("Orange and blue, in place of green and honey.")
                field=|settings| &mut settings.high_contrast
            />
            <fieldset>
                <legend>{t!("Reduce motion")}</legend>
                <div class="segments">{[(t!("Device"), None), (t!("On"), Some(true)), (t!("Off"), Some(false))].map(motion)}</div>
            </fieldset>
        </Panel>
    }
}

#[component]
fn ThemeChoice(theme: Theme) -> impl IntoView {
    let settings = use_store().settings;
    let shown = if theme == Theme::Device { vec![Theme::Zellige, Theme::Tenmoku] } else { vec![theme] };
    let sample = |theme: Theme| {
        let faces = [3, 6].map(|power| view! { <TileFace face=Face::Number(Number::from_power(power)) /> });
        view! { <div class="theme-sample" data-theme=theme.id()>{faces}</div> }
    };
    view! {
        <Radio
            group="theme"
            checked=move || settings.get().theme == theme
            on_choose=move || settings.update(|settings| settings.theme = theme)
        >
            <div class="theme-samples" aria-hidden="true">{shown.into_iter().map(sample).collect_view()}</div>
            <span>{theme.name()}</span>
        </Radio>
    }
}

#[component]
pub fn FeelPanel() -> impl IntoView {
    let sounds = use_sounds();
    let cannot_vibrate =
        || view! { <Switch name=t!("Vibration") help=t!("This browser cannot vibrate.") checked=false /> };
    view! {
        <Panel heading=t!("Feel")>
            <SettingSwitch
                name=t!("Sound")
                help=t!("Tiles ring like struck ceramic.")
                field=|settings| &mut settings.sound
                on_change=move || sounds.play(Sound::Commit)
            />
            <Show when=vibration::is_supported fallback=cannot_vibrate>
                <SettingSwitch
                    name=t!("Vibration")
                    help=t!("A short buzz at the big moments.")
                    field=|settings| &mut settings.vibration
                />
            </Show>
            <SettingSwitch name=t!("Direction pad") help=t!("Buttons that slide the board.") field=|settings| &mut settings.pad />
        </Panel>
    }
}
