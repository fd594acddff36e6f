//! Buttons that fetch a member's game, and open it.

use leptos::prelude::*;

use crate::engine::Actions;
use crate::links::{MendLink, ReplayLink, ReplayView, Screen};
use crate::locale::t;
use crate::store::{CallError, use_store};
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
        let record = account.record(target.get_value().result).await?;
        if reason != Reason::WatchMend {
            return Ok::<_, CallError>((record, ReplayView::Watch));
        }
        let mended = account.mended_record(target.get_value()).await?;
        let kept = Actions::shared(&record.log, &mended.log);
        Ok((mended, ReplayView::Mend { kept }))
    });
    on_success(fetch, move |(record, view)| {
        let mend = (reason == Reason::Mend).then(|| target.get_value());
        navigation.go(Screen::Replay(ReplayLink { record, view, mend }));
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
