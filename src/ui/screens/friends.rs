//! The link that adds a friend, and the list that it adds to.

use leptos::prelude::*;

use crate::formats::Friend;
use crate::platform::page;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Keyed, MessagePage, Panel, ShareButtons, Variant};
use crate::ui::hooks::{Tab, use_address, use_screen};

#[component]
pub fn AddFriend() -> impl IntoView {
    use_screen("Friends", Some(Tab::Stats));
    let (friends, address) = (use_store().friends, use_address());
    let id = Memo::new(move |_| address.read().parameter("id").unwrap_or_default().to_ascii_lowercase());
    let add = move |id| {
        let added = "Their results now show under Friends on every leaderboard. Play today’s word puzzle to see how \
            you compare. The list stays on this device.";
        let (heading, text) = match friends.add(Friend { id, name: None }) {
            Ok(()) => ("Friend added", added),
            Err(reason) => ("No friend added", reason),
        };
        view! {
            <MessagePage heading text>
                <ButtonLink variant=Variant::Primary href="#/leaderboard?scope=friends">"Friends’ leaderboard"</ButtonLink>
                <ButtonLink href="#/play">"Play"</ButtonLink>
            </MessagePage>
        }
    };
    view! { <Keyed by=id children=add /> }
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
                <For each=move || store.friends.list() key=|friend| (friend.id.clone(), friend.name.clone()) let:friend>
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
