//! What an import would change, in plain words, and the choices that it leaves to the player.

use leptos::prelude::*;

use crate::engine::{Day, Mode, Status};
use crate::formats::merge::{Account, Choices, Conflict, Merged, merge};
use crate::formats::{Backup, DailyStats, SavedGame, Summary, counted, title_of};
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, LiveText, Switch, Variant};

/// The rest of the replaced Dailies are only counted.
const DAILIES_NAMED: usize = 3;

#[derive(Clone)]
pub struct Preview {
    account: Account,
    /// The first Daily's streak, before and after.
    streaks: [u32; 2],
}

impl Preview {
    pub fn of(ours: &Backup, theirs: &Backup, today: Day) -> Self {
        let Merged { data, account } = merge(ours, theirs, &Choices::default());
        Self {
            account,
            streaks: [ours, &data].map(|side| DailyStats::of_games(&side.games, Mode::default(), today).streak),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.account.is_empty()
    }
}

#[component]
pub fn ImportDialog(
    preview: Preview,
    #[prop(into)] on_import: Callback<(Choices,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (additions, changes) = (additions(&preview.account), changes(&preview));
    let Account { conflicts, settings_differ, newer_name, other_player, .. } = preview.account;
    let has_posted = use_store().identity.public_id().is_some();
    let choices = RwSignal::new(Choices { sign_in: !has_posted, take_name: true, ..Choices::default() });
    let switch = move |name: String, help: &str, field: fn(&mut Choices) -> &mut bool| {
        let change = move |is_on| *field(&mut choices.write()) = is_on;
        view! { <Switch name help checked=move || *field(&mut choices.get()) on_change=change /> }
    };
    let conflict_count = conflicts.len();
    let left_out = move || match (conflict_count - choices.read().take_games.len()) as u32 {
        0 => String::new(),
        count => {
            format!(
                "{} left out, so as not to replace yours.",
                counted(count, "game in progress is", "games in progress are")
            )
        }
    };
    view! {
        <Dialog title="Import this export?" on_close>
            <Lines lead="This will be added:" lines=additions />
            <Lines lead="This will change:" lines=changes />
            {conflicts.into_iter().map(|conflict| view! { <GameChoice conflict choices /> }).collect_view()}
            {(conflict_count > 0).then(|| view! { <LiveText attr:class="fine-print" text=left_out /> })}
            {settings_differ.then(|| {
                switch("Use the export’s settings".to_owned(), "They differ from yours.", |all| &mut all.take_settings)
            })}
            {newer_name.map(|name| {
                switch(format!("Take the name {name}"), "The export has it for you.", |all| &mut all.take_name)
            })}
            {other_player.map(|name| {
                switch(format!("Sign in as {name}"), "This device then posts as that player.", |all| &mut all.sign_in)
            })}
            <div class="actions">
                <Button autofocus=true on_press=on_close>"Cancel"</Button>
                <Button variant=Variant::Primary on_press=move || on_import.run((choices.get(),))>"Import"</Button>
            </div>
        </Dialog>
    }
}

#[component]
fn Lines(lead: &'static str, lines: Vec<String>) -> impl IntoView {
    (!lines.is_empty()).then(|| {
        view! {
            <div>
                <p>{lead}</p>
                <ol class="additions">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
            </div>
        }
    })
}

#[component]
fn GameChoice(conflict: Conflict, choices: RwSignal<Choices>) -> impl IntoView {
    let key = StoredValue::new(conflict.ours.key());
    let change = move |is_taken| {
        let mut choices = choices.write();
        choices.take_games.retain(|taken| *taken != key.get_value());
        if is_taken {
            choices.take_games.push(key.get_value());
        }
    };
    view! {
        <Switch
            name=format!("Take the export’s {} game", title_of(&conflict.theirs.record))
            help=format!("It has {}. It would replace yours, which has {}.", progress(&conflict.theirs), progress(&conflict.ours))
            checked=move || choices.read().take_games.contains(&key.get_value())
            on_change=change
        />
    }
}

/// Stack cannot be replayed without its dictionary, so its entries are counted.
fn progress(saved: &SavedGame) -> String {
    match saved.record.replay(None).map(|game| Summary::of(saved, &game)) {
        Ok(summary) => summary.progress_text(),
        Err(_) => counted(saved.record.log.matches('W').count() as u32, "word entered", "words entered"),
    }
}

fn counts(counts: &[(u32, &str, &str)]) -> Vec<String> {
    counts.iter().filter(|(count, ..)| *count > 0).map(|&(count, one, many)| counted(count, one, many)).collect()
}

fn additions(account: &Account) -> Vec<String> {
    let mut lines = counts(&[
        (account.dailies, "Daily", "Dailies"),
        (account.finished_games, "finished game", "finished games"),
        (account.games_in_progress, "game in progress", "games in progress"),
        (account.friends, "friend", "friends"),
    ]);
    lines.extend(account.adds_settings.then(|| "Your settings".to_owned()));
    lines
}

fn changes(Preview { account, streaks: [before, after] }: &Preview) -> Vec<String> {
    let ending = |game: &SavedGame| match game.status {
        Status::Won => format!("solved in {}", game.guesses),
        Status::Lost => "not solved".to_owned(),
        Status::Playing => "unfinished".to_owned(),
    };
    let replaced = |Conflict { ours, theirs }: &Conflict| {
        let (title, ours, theirs) = (title_of(&ours.record), ending(ours), ending(theirs));
        format!("{title}: the export’s attempt ({theirs}) replaces yours ({ours}). The first to be finished stands.")
    };
    let mut lines: Vec<String> = account.replaced_dailies.iter().take(DAILIES_NAMED).map(replaced).collect();
    let more = account.replaced_dailies.len().saturating_sub(DAILIES_NAMED) as u32;
    lines.extend(counts(&[
        (more, "more Daily is replaced likewise.", "more Dailies are replaced likewise."),
        (account.improved_games, "game gets the export’s better ending.", "games get the export’s better endings."),
        (
            account.ended_games,
            "game in progress here has since ended there, and makes way.",
            "games in progress here have since ended there, and make way.",
        ),
        (account.friends_left_out, "friend does not fit on your list.", "friends do not fit on your list."),
    ]));
    lines.extend((after < before).then(|| format!("Your streak falls from {before} to {after}.")));
    lines
}
