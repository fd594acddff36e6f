use leptos::prelude::*;

use crate::api::{EMOJI, News, Week};
use crate::engine::Day;
use crate::formats::{isolated, names};
use crate::links::{MendLink, Screen, streak_line};
use crate::locale::{t, tn};
use crate::store::use_store;
use crate::ui::components::{
    Button, Cracks, Glazes, Keyed, Link, Nudge, SeamedTile, Turnout, Variant, WallPicture, WatchMend, day_name,
    use_week,
};

const CRACKS_SHOWN: usize = 2;
/// The poster is final on Tuesday, and is offered for a day beyond that.
const POSTER_DAYS: usize = 3;

#[component]
pub fn GroupCard(id: String, name: String, today: Day, #[prop(into)] on_poster: Callback<()>) -> impl IntoView {
    let (account, to) = (use_store().account, Screen::group(&id, None));
    // It is read once, so that news stays up for the whole visit.
    let seen_ms = untrack(|| account.seen(&id).news_ms);
    let answer = use_week(id, today);
    // A week that has come stays up if the next try fails.
    let shown = Memo::new(move |last: Option<&Option<Result<Week, _>>>| match (answer.get(), last) {
        (None | Some(Err(_)), Some(Some(Ok(week)))) => Some(Ok(week.clone())),
        (answer, _) => answer,
    });
    let name = Memo::new(move |_| shown.get().and_then(Result::ok).map_or(name.clone(), |week| week.group.name));
    let count = move || {
        let members = shown.get()?.ok()?.members;
        let played = members.iter().filter(|member| !member.results_on(today).is_empty()).count();
        Some(t!("{played} of {members}", played, members = members.len()))
    };
    let body = move |shown| match shown {
        None => view! { <p class="fine-print">{t!("Loading…")}</p> }.into_any(),
        Some(Ok(week)) => view! { <GroupDay week today seen_ms on_poster /> }.into_any(),
        Some(Err(failure)) => {
            view! { <p class="fine-print">{format!("{failure} {}", t!("You can play all the same."))}</p> }.into_any()
        }
    };
    view! {
        <section class="today-group" aria-label=name>
            <h2><Link to><bdi translate="no">{name}</bdi> " " <span class="today-count" prop:textContent=move || count().unwrap_or_default() /></Link></h2>
            <Keyed by=shown children=body />
        </section>
    }
}

#[component]
fn GroupDay(week: Week, today: Day, seen_ms: i64, on_poster: Callback<()>) -> impl IntoView {
    let store = use_store();
    if let Some(latest) = week.news.first() {
        store.account.note_seen(&week.group.id, |seen| seen.news_ms = seen.news_ms.max(latest.time_ms));
    }
    let (mends, reactions): (Vec<_>, Vec<_>) =
        week.news.iter().filter(|news| news.time_ms > seen_ms).partition(|news| news.emoji.is_none());
    let glaze = Glazes::of(&week).get(&store.identity.public_id().unwrap_or_default());
    let mend = |News { result, mode, day, name, .. }: &News| {
        let (name, game, weekday) = (isolated(name), mode.kind().name(), day_name(*day));
        let (text, target) = (
            t!("{weekday}: {name} mended your game of {game}", name, game, weekday),
            MendLink { group: week.group.id.clone(), result: *result },
        );
        view! { <li class="news"><SeamedTile glaze /> <p>{text}</p> <WatchMend target /></li> }.into_any()
    };
    let news: Vec<_> = mends.iter().copied().map(mend).chain(reactions_line(&reactions)).collect();
    let mut untold = week.clone();
    untold.wall.tiles.retain(|tile| mends.iter().all(|mend| mend.result != tile.result));
    let has_winner = week.last_week.as_ref().is_some_and(|lead| !lead.first().is_empty());
    let has_poster = has_winner && today.weekday() < POSTER_DAYS;
    let (fired, places) = (week.wall.tiles.len(), week.wall.places);
    let progress = match (fired, week.members.len()) {
        (_, 1) => t!("Invite the others, and build it together.").to_owned(),
        (0, _) => t!("Your first Daily of each day fires a tile.").to_owned(),
        _ if fired == places => t!("The wall is whole.").to_owned(),
        _ => tn!(places, "{fired} of {count} tile", "{fired} of {count} tiles", fired),
    };
    view! {
        <div class="turnout"><Turnout week=week.clone() day=today /> <Nudge week=week.clone() /></div>
        {(!news.is_empty()).then(|| view! { <ol class="news-list is-new" aria-label=t!("New since your last visit")>{news}</ol> })}
        <WallPicture week=week.clone() />
        <p class="wall-caption fine-print"><span>{progress}</span> <span class="streak">{streak_line(week.streak)}</span></p>
        <Cracks week=untold most=CRACKS_SHOWN />
        {has_poster.then(|| view! { <Button variant=Variant::Plain small=true on_press=on_poster>{t!("Last week’s poster")}</Button> })}
    }
}

/// One line for all of them, the latest first.
fn reactions_line(reactions: &[&News]) -> Option<AnyView> {
    let is_new_name = |&(index, news): &(usize, &&News)| reactions[..index].iter().all(|other| other.name != news.name);
    let senders: Vec<_> = reactions.iter().enumerate().filter(is_new_name).map(|(_, news)| &news.name).collect();
    let is_sent = |emoji: &&str| reactions.iter().any(|news| news.emoji.as_deref() == Some(emoji));
    let (emoji, count): (String, _) = (EMOJI.into_iter().filter(is_sent).collect(), senders.len());
    let text =
        tn!(count, "{names} has reacted to your play", "{names} have reacted to your play", names = names(senders));
    (count > 0)
        .then(|| view! { <li class="news"><span class="news-emoji">{emoji}</span> <p>{text}</p></li> }.into_any())
}
