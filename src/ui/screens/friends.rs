//! The link that adds a friend, and the list that it adds to.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::with_link::with_link;
use crate::formats::Friend;
use crate::links::{BoardLink, FriendLink, Scope, Screen};
use crate::locale::t;
use crate::platform::page;
use crate::store::online::FriendError;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Keyed, MessagePage, Panel, ShareButtons, Variant};
use crate::ui::hooks::{Tab, use_navigation, use_screen};

#[derive(Clone, Copy, PartialEq)]
enum AddState {
    Checking,
    Added,
    Refused(&'static str),
    /// Not added, for this reason, which the player may overrule.
    Withheld(&'static str),
}

#[component]
pub fn AddFriend() -> impl IntoView {
    use_screen(t!("Friends"), Some(Tab::Stats));
    let page = |link: Memo<FriendLink>| {
        let id = Memo::new(move |_| link.get().id);
        view! { <Keyed by=id let:_id><Adding link=link.get_untracked() /></Keyed> }.into_any()
    };
    with_link(page)
}

#[component]
fn Adding(link: FriendLink) -> impl IntoView {
    let FriendLink { id, was_opened } = link;
    let (store, navigation) = (use_store(), use_navigation());
    let state = RwSignal::new(match store.friends.check(&id) {
        Err(FriendError::Own) => AddState::Refused(t!("This is your own link. Send it to a friend.")),
        Err(FriendError::ListFull) => AddState::Refused(t!("Your list is full at 49 friends. Remove one first.")),
        Ok(()) if store.friends.has(&id) => AddState::Added,
        Ok(()) if was_opened => AddState::Withheld(t!("This player is not on your list of friends.")),
        Ok(()) => AddState::Checking,
    });
    let id = StoredValue::new(id);
    let add = move |name| {
        store.friends.add(Friend { id: id.get_value(), name });
        state.set(AddState::Added);
    };
    if state.get() == AddState::Checking {
        spawn_local(async move {
            match store.account.find_player(&id.get_value()).await {
                _ if state.is_disposed() => {}
                Ok(Some(player)) => add(Some(player.name)),
                Ok(None) => state.set(AddState::Withheld(t!("Nobody with this link is on the leaderboards."))),
                // Nothing waits for the network.
                Err(_) => add(None),
            }
        });
    }
    Effect::new(move || {
        if state.get() == AddState::Added {
            navigation.replace(Screen::Friend(FriendLink { id: id.get_value(), was_opened: true }));
        }
    });
    let page = move |state| {
        let friends_board = Screen::Leaderboard(BoardLink { scope: Scope::Friends, ..BoardLink::default() });
        let added =
            t!("Their results now show under Friends on every leaderboard. Play today’s word puzzle to see how \
            you compare. The list stays on this device.");
        let (heading, text) = match state {
            AddState::Checking => (t!("Adding a friend"), t!("Looking them up…")),
            AddState::Added => (t!("Friend added"), added),
            AddState::Refused(reason) | AddState::Withheld(reason) => (t!("No friend added"), reason),
        };
        view! {
            <MessagePage heading text>
                <ButtonLink variant=Variant::Primary to=friends_board>
                    {t!("Friends’ leaderboard")}
                </ButtonLink>
                <ButtonLink to=Screen::TODAY>{t!("Play")}</ButtonLink>
                {matches!(state, AddState::Withheld(_))
                    .then(|| view! { <Button on_press=move || add(None)>{t!("Add anyway")}</Button> })}
            </MessagePage>
        }
    };
    view! { <Keyed by=state children=page /> }
}

#[component]
pub fn FriendsPanel() -> impl IntoView {
    let store = use_store();
    let link = move || {
        store.identity.public_id().map(|id| page::link_to(Screen::Friend(FriendLink { id, was_opened: false })))
    };
    view! {
        <Panel heading=t!("Your friends")>
            <Show
                when=move || link().is_some()
                fallback=|| view! { <p>{t!("Finish a ranked game, and you get a link to send to your friends.")}</p> }
            >
                <div class="fields">
                    <p>{t!("Whoever opens your link sees you on their Friends boards. Ask for theirs in return. Your group mates are there already.")}</p>
                    <ShareButtons copy_label=t!("Copy my link") text=move || link().unwrap_or_default() />
                </div>
            </Show>
            <ol class="games">
                <For each=move || store.friends.list() key=|friend| format!("{}{:?}", friend.id, friend.name) let:friend>
                    <FriendRow friend />
                </For>
            </ol>
        </Panel>
    }
}

#[component]
fn FriendRow(friend: Friend) -> impl IntoView {
    let (friends, Friend { id, name }) = (use_store().friends, friend);
    let name = name.unwrap_or_else(|| t!("Player {id}", id = id.get(..6).unwrap_or(&id)));
    view! {
        <li>
            <div class="game">
                <span class="game-text" translate="no">{name}</span>
                <Button small=true on_press=move || friends.remove(&id)>{t!("Remove")}</Button>
            </div>
        </li>
    }
}
