use leptos::prelude::*;

use super::card::ModeCard;
use super::linked_games::LinkedGames;
use crate::engine::Kind;
use crate::links::Screen;
use crate::locale::t;
use crate::ui::components::{ButtonLink, Page, StillLife, Variant};
use crate::ui::hooks::{Tab, use_screen};

#[component]
pub fn Modes() -> impl IntoView {
    use_screen(t!("Modes"), Some(Tab::Modes));
    let alt =
        t!("Four glazed tiles that spell KILN stand on slate in low evening light, beside a bottle and a pile of \
        number tiles");
    view! {
        <Page class="modes" heading=t!("Modes")>
            <LinkedGames />
            <div class="archive-banner">
                <StillLife asset="modes-picture" width=1200 height=480 alt />
                <p>{t!("Every past Daily, and the tiles that you have fired.")}</p>
                <ButtonLink variant=Variant::Honey to=Screen::Archive(Default::default())>{t!("Archive")}</ButtonLink>
            </div>
            {Kind::ALL.map(|kind| view! { <GameSection kind /> })}
        </Page>
    }
}

#[component]
fn GameSection(kind: Kind) -> impl IntoView {
    let tagline = match kind {
        Kind::Word => t!("Slide letters, charge them, and spell your way to a hidden word."),
        Kind::Merge => t!("Slide numbers together, and fire a new glaze with every doubling."),
        Kind::Stack => t!("Spell English words from the free tiles until the pile is gone. Every pile can be cleared."),
    };
    view! {
        <section class="reveal">
            <h2>{kind.name()}</h2>
            <p class="lead">{tagline}</p>
            <div class="cards">
                {kind.modes().filter(|mode| !mode.is_daily()).map(|mode| view! { <ModeCard mode /> }).collect_view()}
            </div>
        </section>
    }
}
