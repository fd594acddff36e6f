use leptos::prelude::*;

use crate::links::Screen;
use crate::ui::components::{ButtonLink, MessagePage, Variant};
use crate::ui::hooks::use_screen;

#[component]
pub fn NotFound() -> impl IntoView {
    use_screen("Nothing on this shelf", None);
    view! {
        <MessagePage heading="Nothing on this shelf" text="There is no page at this address, but the games are close by.">
            <ButtonLink variant=Variant::Primary to=Screen::TODAY>"Play"</ButtonLink>
            <ButtonLink to=Screen::Modes>"See all modes"</ButtonLink>
        </MessagePage>
    }
}
