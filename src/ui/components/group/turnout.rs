//! Who has played today, and who has yet to.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::week::Glazes;
use crate::api::{Member, Week};
use crate::engine::{Day, Mode};
use crate::links::nudge_text;
use crate::locale::{t, tn};
use crate::platform::{clock, page};
use crate::store::use_store;
use crate::ui::components::button::Variant;
use crate::ui::components::share::{Copier, CopierButton};

const FRESH_MS: u64 = 60_000;

/// A dot for each member, in their glaze once they have played.
#[component]
pub fn Turnout(
    week: Week,
    day: Day,
    /// Without it, any Daily counts.
    #[prop(optional)]
    mode: Option<Mode>,
) -> impl IntoView {
    let has_played =
        |member: &&Member| member.results_on(day).iter().any(|result| mode.is_none_or(|mode| mode == result.mode));
    let (played, waiting): (Vec<_>, Vec<_>) = week.members.iter().partition(has_played);
    let (glazes, members) = (Glazes::of(&week), week.members.len());
    let lit = played.iter().map(|member| format!("dot is-lit {}", glazes.get(&member.player).class()));
    let dots = lit.chain(waiting.iter().map(|_| "dot".to_owned())).map(|class| view! { <span class=class /> });
    let label = tn!(played.len(), "{count} of {members} has played", "{count} of {members} have played", members);
    view! { <span class="dots" role="img" aria-label=label>{dots.collect_view()}</span> }
}

/// It shows while another member has yet to play today.
#[component]
pub fn Nudge(week: Week) -> impl IntoView {
    let (store, copier, drawn_at) = (use_store(), Copier::new(), clock::steady_ms());
    let (today, own) = (store.today.get(), store.identity.public_id()?);
    let text_for = StoredValue::new(move |week: &Week| nudge_text(week, today, &own, &page::site_address()));
    let text = RwSignal::new(Some(text_for.read_value()(&week)?));
    let id = StoredValue::new(week.group.id);
    let share = move || text.try_get().flatten().map_or((), |text| copier.share(text));
    let refresh_and_share = move || async move {
        if let Ok(week) = store.account.week(&id.get_value(), today).await {
            text.try_set(text_for.try_with_value(|text_for| text_for(&week)).flatten());
        }
        share();
    };
    // Some browsers will not share after a wait, so a week that has just come is trusted.
    let nudge =
        move || if clock::steady_ms() < drawn_at + FRESH_MS { share() } else { spawn_local(refresh_and_share()) };
    let is_needed = move || text.read().is_some();
    let needless = || view! { <p class="fine-print" role="status">{t!("The others have all played now.")}</p> };
    Some(view! {
        <div class="nudge">
            <Show when=is_needed fallback=needless>
                <CopierButton copier variant=Variant::Ordinary label=t!("Nudge") on_press=nudge />
            </Show>
        </div>
    })
}
