use leptos::either::Either;
use leptos::html::H2;
use leptos::prelude::*;

use super::controls::ReplayControls;
use super::playback::Playback;
use super::review::Review;
use crate::links::{ReplayLink, ReplayView, Screen};
use crate::locale::t;
use crate::platform::page;
use crate::store::game::{OpenError, opening};
use crate::store::use_store;
use crate::ui::components::{Button, Keyed, ShareButtons, Variant};
use crate::ui::game_parts::{GameFrame, GameProvider};
use crate::ui::games::GameView;
use crate::ui::hooks::{Tab, Timer, focus, use_link, use_navigation, use_screen};
use crate::ui::screens::not_open::NotOpenPage;

/// Long enough to take in the board that the mender found.
const MEND_PAUSE_MS: u32 = 2_000;

#[component]
pub fn Replay() -> impl IntoView {
    use_screen(t!("Replay"), Some(Tab::Stats));
    let (store, link) = (use_store(), use_link::<ReplayLink>());
    let openings = RwSignal::new(0u32);
    let open_again = move || *openings.write() += 1;
    let open = move |link: ReplayLink| Ok((opening::open_replay(store, &link.record)?, link));
    view! {
        <Keyed by=Memo::new(move |_| (openings.get(), link.get())) let((_, link))>
            {match link.map_err(OpenError::from).and_then(open) {
                Ok((session, link)) => Either::Left(view! {
                    <GameProvider session on_replaced=open_again>
                        <OpenReplay link />
                    </GameProvider>
                }),
                Err(reason) => Either::Right(view! { <NotOpenPage reason on_retry=open_again /> }),
            }}
        </Keyed>
    }
}

#[component]
fn OpenReplay(link: ReplayLink) -> impl IntoView {
    let (navigation, ReplayLink { record, view, mend }) = (use_navigation(), link);
    let is_review_first = view == ReplayView::ReviewFirst;
    let is_watch_only = matches!(view, ReplayView::Watch | ReplayView::Mend { .. });
    let link = page::link_to(Screen::replay(record.clone(), ReplayView::BoardFirst));
    let is_mending = mend.is_some();
    let last_chance = is_mending.then(|| record.last_chance()).flatten();
    let playback = Playback::new(record, is_watch_only && !is_mending, mend);
    if is_mending {
        // The less a mend takes back the better, so the search begins as late as it can.
        playback.seek(last_chance.unwrap_or(playback.length.saturating_sub(1)));
    } else if let ReplayView::Mend { kept } = view {
        playback.show(kept, None, t!("The mend takes over here.").to_owned());
        Timer::new().after(MEND_PAUSE_MS, move || {
            if playback.position() == kept && !playback.is_running() {
                playback.toggle();
            }
        });
    }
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
                <ReplayControls playback />
                <div class="actions replay-actions">
                    <Button small=true on_press=move || navigation.back()>{t!("Close")}</Button>
                    {(!is_watch_only && !is_review_first).then(|| view! {
                        <Button variant=Variant::Primary small=true on_press=read_review>{t!("Read the review")}</Button>
                    })}
                </div>
            </GameFrame>
            <div class="replay-side">
                {(!is_watch_only).then(|| view! { <Review playback heading /> })}
                {match is_mending {
                    true => view! {
                        <p class="callout">
                            {t!("A win gives the tile a gold seam, and the mend that takes back the fewest actions stands.")}
                        </p>
                    }
                    .into_any(),
                    false => view! { <ShareButtons copy_label=t!("Copy link") text=link /> }.into_any(),
                }}
            </div>
        </div>
    }
}
