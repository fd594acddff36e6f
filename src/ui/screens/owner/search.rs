use leptos::prelude::*;

use super::actions::OwnerActions;
use super::groups::GroupItem;
use crate::api::{FoundGroup, FoundPlayer, Matches};
use crate::locale::tn;
use crate::store::online::Measure;
use crate::ui::components::{
    Button, Keyed, Panel, PlayerName, TextField, TextForm, Variant, dispatch_once, outcome_of,
};

/// For a player or a group that is not in the queue.
#[component]
pub fn SearchPanel(actions: OwnerActions) -> impl IntoView {
    let (owner, name) = (actions.owner, RwSignal::new(String::new()));
    let searching = Action::new_local(move |()| owner.search(name.get_untracked()));
    let search = move || {
        // The last outcome would lie over the matches.
        actions.outcome.set(String::new());
        dispatch_once(searching, ());
    };
    let lists = move |Matches { players, groups }| {
        let is_empty = players.is_empty() && groups.is_empty();
        let group = move |FoundGroup { id, name, members }| {
            let about = format!("Group · {}", tn!(members, "{count} member", "{count} members"));
            view! { <GroupItem actions id name about reasons=None /> }
        };
        view! {
            {is_empty.then(|| view! { <p class="empty">"No player or group has such a name."</p> })}
            <ol class="cases">
                {players.into_iter().map(|found| view! { <PlayerItem actions found /> }).collect_view()}
                {groups.into_iter().map(group).collect_view()}
            </ol>
        }
    };
    view! {
        <Panel heading="Find a player or a group">
            <TextForm submit="Search" on_submit=search outcome=outcome_of(searching, |_| "")>
                <TextField id="owner-search" label="Name" value=name />
            </TextForm>
            <Keyed by=owner.matches children=move |matches| matches.map(lists) />
        </Panel>
    }
}

#[component]
fn PlayerItem(actions: OwnerActions, found: FoundPlayer) -> impl IntoView {
    let FoundPlayer { player, name, hidden } = found;
    let button = |label: &'static str, variant, measure: Measure| {
        view! { <Button variant small=true on_press=move || actions.take(measure.clone())>{label}</Button> }
    };
    let buttons = [
        button("Reset name", Variant::Ordinary, Measure::ResetName(player.clone())),
        match hidden {
            true => button("Restore", Variant::Ordinary, Measure::Restore(player.clone())),
            false => button("Hide player", Variant::Danger, Measure::Hide(player.clone())),
        },
    ];
    let about = format!("Player {player}{}", if hidden { " · hidden" } else { "" });
    view! {
        <li>
            <PlayerName id=player name />
            <p class="fine-print">{about}</p>
            <div class="actions">{buttons}</div>
        </li>
    }
}
