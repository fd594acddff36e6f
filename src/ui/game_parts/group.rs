use leptos::prelude::*;

use super::par::use_par;
use crate::api::{Code, Week};
use crate::engine::Day;
use crate::formats::JoinedGroup;
use crate::links::{Screen, group_link, result_text};
use crate::locale::t;
use crate::platform::page;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Fetched, GroupResults, Link, ShareButton, Turnout, Variant, use_week};

/// A dot for each member who has played, for each of the player's groups in which this Daily counts.
#[component]
pub fn GroupsOnCard() -> impl IntoView {
    let game = use_game();
    let day = game.with(|session| session.saved.record.puzzle().filter(|_| session.saved.is_daily_attempt()))?;
    let mut groups = use_store().account.state().groups;
    groups.retain(|group| group.modes.contains(&game.mode));
    Some(groups.into_iter().map(|group| view! { <GroupLine group day /> }).collect_view())
}

#[component]
fn GroupLine(group: JoinedGroup, day: Day) -> impl IntoView {
    let (game, par) = (use_game(), use_par());
    let (mode, to) = (game.mode, Screen::group(&group.id, Some(day)));
    let answer = use_week(group.id, day);
    let name = Memo::new(move |_| {
        answer.get().and_then(Result::ok).map_or_else(|| group.name.clone(), |week| week.group.name)
    });
    let dots = move || answer.get()?.ok().map(|week| view! { <Turnout week day mode /> });
    let results = move |week: Week| {
        let (link, settings) = (group_link(&week.group, Some(day), &page::site_address()), use_store().settings);
        let result = move || {
            game.with(|session| result_text(&session.saved, &session.game, par.get(), settings.get().high_contrast))
        };
        let text = move || format!("{}\n{link}", result());
        view! { <GroupResults week mode day /> <ShareButton variant=Variant::Ordinary label=t!("Share with the group") text /> }.into_any()
    };
    let is_out =
        move || answer.get().and_then(Result::err).and_then(|failure| failure.code()) == Some(Code::NotAMember);
    view! {
        <section class="card-group" aria-label=name hidden=is_out>
            <details>
                <summary>{dots} <bdi translate="no">{name}</bdi></summary>
                <Fetched answer children=results />
                <div class="links"><Link to>{t!("The week")}</Link></div>
            </details>
        </section>
    }
}
