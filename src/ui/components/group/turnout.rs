//! Who has played today, and who has yet to.

use leptos::prelude::*;

use super::week::Glazes;
use crate::api::{Member, Week};
use crate::engine::{Day, Mode};
use crate::links::nudge_text;
use crate::locale::{t, tn};
use crate::platform::page;
use crate::store::use_store;
use crate::ui::components::button::Variant;
use crate::ui::components::share::ShareButton;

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
    let store = use_store();
    let text = nudge_text(&week, store.today.get(), &store.identity.public_id()?, &page::site_address())?;
    Some(view! { <div class="nudge"><ShareButton variant=Variant::Ordinary label=t!("Nudge") text /></div> })
}
