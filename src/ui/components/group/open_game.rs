//! Buttons that fetch a member's game, and open it.

use leptos::prelude::*;

use crate::links::{MendLink, ReplayLink, ReplayView, Screen};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::button::{Button, Variant};
use crate::ui::components::calls::{dispatch_once, on_success, outcome_of};
use crate::ui::components::text::Outcome;
use crate::ui::hooks::use_navigation;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Watch,
    Mend,
    WatchMend,
}

#[component]
pub fn OpenGame(
    reason: Reason,
    target: MendLink,
    label: &'static str,
    #[prop(default = Variant::Plain)] variant: Variant,
) -> impl IntoView {
    let (account, navigation, target) = (use_store().account, use_navigation(), StoredValue::new(target));
    let fetch = Action::new_local(move |()| async move {
        match (reason, target.get_value()) {
            (Reason::WatchMend, target) => account.mended_record(target).await,
            (Reason::Watch | Reason::Mend, target) => account.record(target.result).await,
        }
    });
    on_success(fetch, move |record| {
        let mend = (reason == Reason::Mend).then(|| target.get_value());
        navigation.go(Screen::Replay(ReplayLink { record, view: ReplayView::Watch, mend }));
    });
    view! {
        <Button variant small=true on_press=move || dispatch_once(fetch, ())>{label}</Button>
        <Outcome text=outcome_of(fetch, |_| "") />
    }
}

#[component]
pub fn WatchMend(target: MendLink) -> impl IntoView {
    view! { <OpenGame reason=Reason::WatchMend target label=t!("Watch the mend") /> }
}
