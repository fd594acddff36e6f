use leptos::prelude::*;

use super::actions::OwnerActions;
use crate::api::{BoardId, Case, PublicPlayer};
use crate::store::online::Measure;
use crate::ui::components::{Button, Panel, PlayerName, RowResult, Variant};

#[component]
pub fn Queue(actions: OwnerActions, cases: Vec<Case>) -> impl IntoView {
    let is_empty = cases.is_empty();
    view! {
        <Panel heading="To look at">
            {is_empty.then(|| view! { <p class="empty">"Nothing has been reported, and no result stands out."</p> })}
            <ol class="cases">{cases.into_iter().map(|case| view! { <CaseItem actions case /> }).collect_view()}</ol>
        </Panel>
    }
}

#[component]
fn CaseItem(actions: OwnerActions, case: Case) -> impl IntoView {
    let Case { row, mode, rules, day, reasons, .. } = case.clone();
    let puzzle = day.map(|day| format!(" {day}")).unwrap_or_default();
    let about = format!("Result {} · {}{puzzle} · rules {rules} · {}", row.id, mode.full_name(), row.date);
    let causes = case.causes().into_iter().map(|cause| view! { <p>{cause}</p> }).collect_view();
    let reasons =
        reasons.into_iter().map(|reason| view! { <blockquote dir="auto">{reason}</blockquote> }).collect_view();
    let replay = (row.replay != Some(false))
        .then(|| view! { <Button small=true on_press=move || actions.watch(&case)>"Replay"</Button> });
    let button = |label: &'static str, variant, measure: Measure| {
        view! { <Button variant small=true on_press=move || actions.take(measure.clone())>{label}</Button> }
    };
    let buttons = [
        button("Reset name", Variant::Ordinary, Measure::ResetName(row.player.clone())),
        button("Dismiss", Variant::Ordinary, Measure::Dismiss(row.id)),
        button("Remove result", Variant::Danger, Measure::Remove(row.id)),
        button("Hide player", Variant::Danger, Measure::Hide(row.player.clone())),
    ];
    view! {
        <li>
            <div class="spread">
                <PlayerName id=row.player.clone() name=row.name.clone() />
                <RowResult board=BoardId::Mode(mode) rules day row />
            </div>
            <p class="fine-print">{about}</p>
            {causes}
            {reasons}
            <div class="actions">{replay} {buttons}</div>
        </li>
    }
}

#[component]
pub fn HiddenPlayers(actions: OwnerActions, players: Vec<PublicPlayer>) -> impl IntoView {
    let item = move |PublicPlayer { player, name }| {
        view! {
            <li class="spread">
                <PlayerName id=player.clone() name />
                <Button small=true on_press=move || actions.take(Measure::Restore(player.clone()))>"Restore"</Button>
            </li>
        }
    };
    (!players.is_empty()).then(|| {
        view! {
            <Panel heading="Hidden players">
                <ol class="cases">{players.into_iter().map(item).collect_view()}</ol>
            </Panel>
        }
    })
}
