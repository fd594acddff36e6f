use leptos::prelude::*;

use crate::links::Screen;
use crate::locale::t;
use crate::ui::components::{ButtonLink, MessagePage, Variant};
use crate::ui::hooks::use_screen;

#[component]
pub fn NotFound() -> impl IntoView {
    use_screen(t!("Nothing on this shelf"), None);
    view! {
        <MessagePage heading=t!("Nothing on this shelf") text=t!("There is no page at this address, but the games are close by.")>
            <ButtonLink variant=Variant::Primary to=Screen::TODAY>{t!("Play")}</ButtonLink>
            <ButtonLink to=Screen::Modes>{t!("See all modes")}</ButtonLink>
        </MessagePage>
    }
}
