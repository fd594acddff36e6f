use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dailies::DailiesThatCount;
use crate::engine::Mode;
use crate::formats::JoinedGroup;
use crate::links::{BoardLink, Screen, invite_in};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{
    Glyph, Icon, Keyed, Link, Page, Panel, TextField, TextForm, dispatch_once, on_success, outcome_of,
};
use crate::ui::hooks::{Tab, use_navigation, use_screen};
use crate::ui::screens::stats_tabs::{OtherTab, StatsTabs};

#[component]
pub fn Groups() -> impl IntoView {
    use_screen(t!("Groups"), Some(Tab::Stats));
    let store = use_store();
    if store.identity.public_id().is_some() {
        // Failing that, the list is as it was last heard.
        spawn_local(async move { _ = store.account.refresh().await });
    }
    let groups = Memo::new(move |_| store.account.state().groups);
    let card = |JoinedGroup { id, name, modes, .. }| {
        let games: Vec<_> = modes.iter().map(|mode| mode.kind().name()).collect();
        view! {
            <Link class="card group-card" to=Screen::group(&id, None)>
                <Icon glyph=Glyph::Crown />
                <bdi translate="no">{name}</bdi>
                <span class="fine-print">{games.join(" · ")}</span>
            </Link>
        }
    };
    let pitch = t!("One link for all of you. Each Daily fires a tile into your wall, and each week has a winner.");
    view! {
        <Page class="leaderboard" heading=t!("Groups")>
            <StatsTabs query=move || BoardLink::default().on(store.today.get(), store.words.get()) on=OtherTab::Groups />
            <Keyed by=groups let:groups>
                {match groups.is_empty() {
                    true => view! { <p class="lead">{pitch}</p> }.into_any(),
                    false => view! {
                        <div class="group-cards">{groups.into_iter().map(card).collect_view()}</div>
                    }
                    .into_any(),
                }}
            </Keyed>
            <div class="panels">
                <StartPanel />
                <PastePanel />
            </div>
        </Page>
    }
}

#[component]
fn StartPanel() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (name, player_name) = (RwSignal::default(), RwSignal::new(store.identity.chosen_name().unwrap_or_default()));
    let modes = RwSignal::new(vec![Mode::default()]);
    let start = Action::new_local(move |()| {
        store.account.make_group(name.get_untracked(), player_name.get_untracked(), modes.get_untracked())
    });
    on_success(start, move |group| {
        store.ui_state.update(|state| state.name_offered = true);
        navigation.go(Screen::group(&group.id, None));
    });
    view! {
        <Panel heading=t!("Start a group")>
            <TextForm submit=t!("Start the group") on_submit=move || dispatch_once(start, ()) outcome=outcome_of(start, |_| "")>
                <TextField id="group-name" label=t!("Group’s name") value=name />
                <TextField id="player-name" label=t!("Your name") value=player_name />
                <DailiesThatCount modes help=t!("Most groups begin with one. You can change this later.") />
            </TextForm>
        </Panel>
    }
}

/// An installed app does not open the links in a chat.
#[component]
fn PastePanel() -> impl IntoView {
    let (navigation, pasted, outcome) = (use_navigation(), RwSignal::new(String::new()), RwSignal::<String>::default());
    let open = move || match invite_in(&pasted.get()) {
        Some(invite) => navigation.go(Screen::Join(invite)),
        None => outcome.set(t!("There is no invite in that. Paste the whole link.").to_owned()),
    };
    view! {
        <Panel heading=t!("Join a group")>
            <TextForm submit=t!("Open the invite") on_submit=open outcome>
                <TextField id="invite" label=t!("Paste an invite") value=pasted />
            </TextForm>
        </Panel>
    }
}
