//! The link that adds a friend, and the list that it adds to.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::formats::Friend;
use crate::platform::page;
use crate::store::online::FriendError;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Keyed, MessagePage, Panel, ShareButtons, Variant};
use crate::ui::hooks::{Tab, use_address, use_navigation, use_screen};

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
    use_screen("Friends", Some(Tab::Stats));
    let address = use_address();
    let id = Memo::new(move |_| address.read().parameter("id").unwrap_or_default().to_ascii_lowercase());
    view! {
        <Keyed by=id let:id>
            <FriendLink id was_opened=address.read().parameter("opened").is_some() />
        </Keyed>
    }
}

#[component]
fn FriendLink(
    id: String,
    /// This is Back or a reload, which must not add a friend who has been removed since.
    was_opened: bool,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let state = RwSignal::new(match store.friends.check(&id) {
        Err(FriendError::NoId) => AddState::Refused("The link is damaged: it holds no player’s id."),
        Err(FriendError::Own) => AddState::Refused("This is your own link. Send it to a friend."),
        Err(FriendError::ListFull) => AddState::Refused("Your list is full at 49 friends. Remove one first."),
        Ok(()) if store.friends.has(&id) => AddState::Added,
        Ok(()) if was_opened => AddState::Withheld("This player is not on your list of friends."),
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
                Ok(None) => state.set(AddState::Withheld("Nobody with this link is on the leaderboards.")),
                // Nothing waits for the network.
                Err(_) => add(None),
            }
        });
    }
    Effect::new(move || {
        if state.get() == AddState::Added {
            navigation.replace(&format!("#/friend?id={}&opened=1", id.get_value()));
        }
    });
    let page = move |state| {
        let added = "Their results now show under Friends on every leaderboard. Play today’s word puzzle to see how \
            you compare. The list stays on this device.";
        let (heading, text) = match state {
            AddState::Checking => ("Adding a friend", "Looking them up…"),
            AddState::Added => ("Friend added", added),
            AddState::Refused(reason) | AddState::Withheld(reason) => ("No friend added", reason),
        };
        view! {
            <MessagePage heading text>
                <ButtonLink variant=Variant::Primary href="#/leaderboard?scope=friends">
                    "Friends’ leaderboard"
                </ButtonLink>
                <ButtonLink href="#/play">"Play"</ButtonLink>
                {matches!(state, AddState::Withheld(_))
                    .then(|| view! { <Button on_press=move || add(None)>"Add anyway"</Button> })}
            </MessagePage>
        }
    };
    view! { <Keyed by=state children=page /> }
}

#[component]
pub fn FriendsPanel() -> impl IntoView {
    let store = use_store();
    let link = move || store.identity.public_id().map(|id| format!("{}#/friend?id={id}", page::site_address()));
    view! {
        <Panel heading="Your friends">
            <Show
                when=move || link().is_some()
                fallback=|| view! { <p>"Finish a ranked game, and you get a link to send to your friends."</p> }
            >
                <div class="fields">
                    <p>"Whoever opens your link sees you on their Friends boards. Ask for theirs in return."</p>
                    <ShareButtons copy_label="Copy my link" text=move || link().unwrap_or_default() />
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
    let name = name.unwrap_or_else(|| format!("Player {}", id.get(..6).unwrap_or(&id)));
    view! {
        <li>
            <div class="game">
                <span class="game-text" translate="no">{name}</span>
                <Button small=true on_press=move || friends.remove(&id)>"Remove"</Button>
            </div>
        </li>
    }
}
