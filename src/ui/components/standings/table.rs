use leptos::prelude::*;

use super::player::PlayerName;
use super::report::ReportDialog;
use super::result::{RowResult, guess_limit};
use super::why_absent::WhyAbsent;
use crate::api::{Board, BoardId, Row};
use crate::formats::{GameResult, words_text};
use crate::links::{BoardQuery, ReplayView, Screen};
use crate::locale::{t, tn};
use crate::store::online::{Posting, Reported};
use crate::store::use_store;
use crate::ui::components::button::{Button, Variant};
use crate::ui::components::calls::{dispatch_once, on_success, outcome_of};
use crate::ui::components::chart::GuessHistogram;
use crate::ui::components::icon::{Glyph, Icon};
use crate::ui::components::text::LiveText;
use crate::ui::hooks::use_navigation;

/// The histogram's row for a word that was not found.
const LOSS_ROW: u32 = 7;

#[component]
pub fn StandingsTable(query: BoardQuery, board: Board, length: usize, brief: bool) -> impl IntoView {
    let Board { total, mut rows, me, histogram, .. } = board;
    rows.truncate(length);
    rows.extend(me.clone().filter(|me| rows.iter().all(|row| row.id != me.id)));
    // The server keeps a current Daily's games from anyone who has not posted it, under whichever rules.
    let (store, mode) = (use_store(), query.board.mode());
    let is_posted = |game: GameResult| matches!(store.outbox.posting(mode, game.id), Posting::Posted(_));
    let is_secret = query.board.is_daily()
        && me.is_none()
        && query.day >= store.today.get().plus(-1)
        && !store.dailies.in_language(query.lang).finished(mode, query.day).is_some_and(is_posted);
    let reported = RwSignal::new(None::<Row>);
    let dialog = move |Row { id, name, .. }| {
        view! { <ReportDialog subject=Reported::Row(id) name on_close=move || reported.set(None) /> }
    };
    let line = |row: Row| {
        let is_mine = me.as_ref().is_some_and(|me| me.player == row.player);
        let reported = (!brief && !is_mine).then_some(reported);
        view! { <StandingsRow query row is_mine can_replay=!is_secret reported /> }
    };
    let total = match query.board {
        BoardId::Mode(_) => tn!(total, "{count} player", "{count} players"),
        BoardId::RarestWords => words_text(total),
    };
    let limit = guess_limit(mode, query.rules, Some(query.day));
    let yours = me.as_ref().map(|me| me.guesses.filter(|_| me.won).unwrap_or(LOSS_ROW));
    view! {
        <div class="standings">
            {me.is_none().then(|| view! { <WhyAbsent query has_secrets=is_secret /> })}
            <table>
                <caption>
                    <span class="visually-hidden">{query.board.name()}</span>
                </caption>
                <thead>
                    <tr>
                        <th>{t!("Rank")}</th>
                        <th>{t!("Player")}</th>
                        <th>{t!("Result")}</th>
                        <th>{t!("one that was played" => "Game")}</th>
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(line).collect_view()}</tbody>
            </table>
            <p class="fine-print">{total}</p>
            <ShowLet some=reported children=dialog />
            {(!histogram.is_empty())
                .then(|| {
                    view! {
                        <section>
                            <h2>{t!("How the day went")}</h2>
                            <GuessHistogram counts=histogram yours limit />
                        </section>
                    }
                })}
        </div>
    }
}

#[component]
fn StandingsRow(
    query: BoardQuery,
    row: Row,
    is_mine: bool,
    can_replay: bool,
    /// Where to put the row that is to be reported, if this one can be.
    reported: Option<RwSignal<Option<Row>>>,
) -> impl IntoView {
    let (id, rank) = (row.id, row.rank.map_or("–".to_owned(), |rank| rank.to_string()));
    let (account, navigation) = (use_store().account, use_navigation());
    let fetch = Action::new_local(move |()| account.record(id));
    on_success(fetch, move |record| navigation.go(Screen::replay(record, ReplayView::BoardFirst)));
    let outcome = outcome_of(fetch, |_| "");
    let replay = (can_replay && row.replay != Some(false)).then(|| {
        view! { <Button variant=Variant::Plain small=true on_press=move || dispatch_once(fetch, ())>{t!("link" => "Replay")}</Button> }
    });
    let report = reported.map(|reported| {
        let row = row.clone();
        let report = move || reported.set(Some(row.clone()));
        view! {
            <Button variant=Variant::Plain small=true on_press=report attr:title=t!("Report")>
                <Icon glyph=Glyph::Flag />
                <span class="visually-hidden">{t!("Report")}</span>
            </Button>
        }
    });
    view! {
        <tr class:is-you=is_mine>
            <td>
                <span class="rank-number">{rank}</span>
            </td>
            <td>
                <PlayerName id=row.player.clone() name=row.name.clone() is_mine />
            </td>
            <td>
                <RowResult board=query.board rules=query.rules day=Some(query.day) row />
            </td>
            <td>
                <div class="row-actions">{replay} {report}</div>
            </td>
        </tr>
        // Where the player is looking, but in a row of its own, since no column has room for a sentence.
        <Show when=move || !outcome.read().is_empty()>
            <tr class="row-outcome">
                <td colspan="4">
                    <p class="outcome" role="alert"><LiveText text=outcome /></p>
                </td>
            </tr>
        </Show>
    }
}
