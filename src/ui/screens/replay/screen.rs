use leptos::either::Either;
use leptos::html::H2;
use leptos::prelude::*;

use super::controls::ReplayControls;
use super::review::Review;
use super::viewer::Viewer;
use crate::engine::Record;
use crate::formats::GameLink;
use crate::platform::page;
use crate::store::game::{NotOpen, opening};
use crate::store::use_store;
use crate::ui::components::{Button, Keyed, ShareButtons, Variant};
use crate::ui::game_parts::{GameFrame, GameProvider};
use crate::ui::games::GameView;
use crate::ui::hooks::{Tab, focus, use_address, use_navigation, use_screen};
use crate::ui::screens::not_open::NotOpenPage;

#[component]
pub fn Replay() -> impl IntoView {
    use_screen("Replay", Some(Tab::Stats));
    let (store, address) = (use_store(), use_address());
    let openings = RwSignal::new(0u32);
    let open_again = move || *openings.write() += 1;
    view! {
        <Keyed by=Memo::new(move |_| (openings.get(), address.get())) let((_, address))>
            {match GameLink::of(&address).map_err(NotOpen::from).and_then(|link| opening::open_replay(store, link)) {
                Ok((session, record)) => {
                    let [is_watch_only, is_review_first] = ["watch", "review"].map(|name| address.parameter(name).is_some());
                    Either::Left(view! {
                        <GameProvider session on_replaced=open_again>
                            <OpenReplay record is_watch_only is_review_first />
                        </GameProvider>
                    })
                }
                Err(reason) => Either::Right(view! { <NotOpenPage reason on_retry=open_again /> }),
            }}
        </Keyed>
    }
}

#[component]
fn OpenReplay(
    record: Record,
    /// It plays by itself, and has no review.
    is_watch_only: bool,
    /// Where the two do not fit side by side, the review comes before the board.
    is_review_first: bool,
) -> impl IntoView {
    let navigation = use_navigation();
    let link = page::site_address() + &GameLink::to_replay(&record);
    let viewer = Viewer::new(record, is_watch_only);
    let heading = NodeRef::<H2>::new();
    let read_review = move || {
        if let Some(heading) = heading.get() {
            heading.scroll_into_view();
            focus(&heading);
        }
    };
    view! {
        <div class="replay" class:is-review-first=is_review_first>
            <GameFrame>
                <GameView />
                <ReplayControls viewer />
                <div class="actions replay-actions">
                    <Button small=true on_press=move || navigation.back()>"Close"</Button>
                    {(!is_watch_only && !is_review_first).then(|| view! {
                        <Button variant=Variant::Primary small=true on_press=read_review>"Read the review"</Button>
                    })}
                </div>
            </GameFrame>
            <div class="replay-side">
                {(!is_watch_only).then(|| view! { <Review viewer heading /> })}
                <ShareButtons copy_label="Copy link" text=link />
            </div>
        </div>
    }
}
