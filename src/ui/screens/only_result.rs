use leptos::prelude::*;

use crate::formats::{GameResult, Grade};
use crate::links::{ChallengeReply, GameLink, Screen};
use crate::locale::t;
use crate::store::game::opening;
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{Button, ButtonLink, GradeTile, PageHeading, Variant};
use crate::ui::game_parts::{AnswerButton, Verdict};
use crate::ui::hooks::{use_link, use_navigation};

/// The card of a Daily whose record is not on this device.
#[component]
pub fn OnlyResult(result: GameResult, on_retry: Callback<()>) -> impl IntoView {
    let (store, navigation, start) = (use_store(), use_navigation(), result.daily_start());
    let (mode, day, performance) = (result.mode, result.day, result.performance());
    find_pars(move || start.into_iter().collect());
    let grade = move || Grade::once_known(performance, store.pars.get(start?));
    let to_beat = match use_link().get_untracked() {
        Ok(GameLink::Seeded { to_beat, .. } | GameLink::Attempt { to_beat, .. }) => to_beat,
        _ => None,
    };
    let reply = (start.zip(to_beat.clone())).map(|(start, challenge)| ChallengeReply {
        record: start.into(),
        challenge,
        result: performance,
        hints: 0,
    });
    let actions = match start.filter(|_| day < store.today.get()) {
        Some(start) => {
            let try_again = move || {
                opening::try_again(store, start);
                navigation.go(Screen::Play(GameLink::Seeded { record: start.into(), to_beat: to_beat.clone() }));
                on_retry.run(());
            };
            view! {
                <ButtonLink variant=Variant::Primary to=Screen::archive(mode, day)>{t!("Another day")}</ButtonLink>
                <Button on_press=try_again>{t!("Try again")}</Button>
            }
            .into_any()
        }
        None => view! { <ButtonLink variant=Variant::Primary to=Screen::TODAY>{t!("Today’s Dailies")}</ButtonLink> }
            .into_any(),
    };
    view! {
        <div class="page message only-result">
            <GradeTile grade />
            <PageHeading text=result.title() />
            <p class="lead">{t!("Your result: {result}.", result = result.performance_text())}</p>
            <p class="fine-print">{t!("Its replay is not on this device.")}</p>
            {reply.clone().map(|reply| view! { <Verdict reply /> })}
            <div class="actions">{reply.map(|reply| view! { <AnswerButton reply /> })} {actions}</div>
        </div>
    }
}
