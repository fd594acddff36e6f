//! Another member's Daily beside the player's own, move for move.

use leptos::prelude::*;

use crate::engine::words::masked;
use crate::engine::{AnyGame, Day, Game, Mode, Record};
use crate::formats::{Address, Friend, GameResult, squares};
use crate::scores::{Code, Member};
use crate::store::online::Failure;
use crate::store::{Store, use_store};
use crate::ui::components::{
    Button, Fetched, Glyph, Icon, Keyed, LiveText, MarkedGuess, MiniBoard, PageHeading, PlayerName, Squares, Tool,
    WithDictionary, game_result, result_on,
};
use crate::ui::hooks::{Tab, Timer, use_address, use_navigation, use_pace, use_screen};

const SLIDE_MS: u32 = 600;
const WORD_MS: u32 = 1_200;

#[derive(Clone, PartialEq)]
struct Asked {
    group: String,
    player: String,
    mode: Mode,
    day: Day,
}

impl Asked {
    fn of(address: &Address) -> Option<Self> {
        let id = |name| address.parameter(name).filter(|id| Friend::is_id(id)).map(str::to_ascii_lowercase);
        let mode = address.parameter("mode")?.parse().ok().filter(|mode: &Mode| mode.is_daily())?;
        Some(Self { group: id("group")?, player: id("player")?, mode, day: address.day()? })
    }
}

#[derive(Clone, PartialEq)]
struct Side {
    player: String,
    name: String,
    result: Option<GameResult>,
    record: Record,
}

/// The player's side, then the other member's. The server keeps an open Daily's games from one who has not posted it.
async fn fetch(store: Store, Asked { group, player, mode, day }: Asked) -> Result<[Side; 2], Failure> {
    let week = store.account.week(&group, day).await?;
    let own = untrack(|| store.identity.player_or_new());
    let side = async |id: Option<&String>, absent: &str| {
        let member: Option<&Member> = week.members.iter().find(|member| Some(&member.player) == id);
        let Some((member, result)) = member.and_then(|member| Some((member, result_on(member, mode, day)?))) else {
            return Err(Failure::Refused { code: Code::NotFound, message: absent.to_owned() });
        };
        let record = store.api.record(Some(&own.key), result.id).await?;
        Ok(Side { player: member.player.clone(), name: member.name.clone(), result: game_result(result), record })
    };
    Ok([
        side(own.id.as_ref(), "Finish and post this Daily first, and then you can compare.").await?,
        side(Some(&player), "That member has no result for this Daily.").await?,
    ])
}

#[component]
pub fn Compare() -> impl IntoView {
    use_screen("Side by side", Some(Tab::Stats));
    let (address, navigation) = (use_address(), use_navigation());
    let page = move |asked: Option<Asked>| {
        let title = asked.as_ref().map(|asked| format!("{} {}", asked.mode.full_name(), asked.day));
        let games = match asked {
            Some(asked) => view! { <Loading asked /> }.into_any(),
            None => view! { <p class="callout">"This link was cut short, and names no game."</p> }.into_any(),
        };
        view! {
            <div class="page compare">
                <div class="group-head">
                    <PageHeading text=title.unwrap_or("Side by side".to_owned()) />
                    <Button small=true on_press=move || navigation.back()>"Close"</Button>
                </div>
                {games}
            </div>
        }
    };
    view! { <Keyed by=Memo::new(move |_| address.with(Asked::of)) children=page /> }
}

#[component]
fn Loading(asked: Asked) -> impl IntoView {
    let store = use_store();
    let is_ready = RwSignal::new(!asked.mode.kind().needs_dictionary());
    let answer = LocalResource::new(move || fetch(store, asked.clone()));
    let fallback = move || view! { <WithDictionary on_ready=move || is_ready.set(true) /> };
    view! {
        <Show when=move || is_ready.get() fallback>
            <Fetched answer children=|sides| view! { <BothGames sides /> }.into_any() />
        </Show>
    }
}

#[component]
fn BothGames(sides: [Side; 2]) -> impl IntoView {
    let (dictionary, timer) = (use_store().dictionary.get(), Timer::new());
    let positions = |record: &Record| {
        let mut positions = vec![record.start(dictionary.as_ref()).ok()?];
        record.replay_watching(dictionary.as_ref(), |_, game| positions.push(game.clone())).ok().map(|_| positions)
    };
    let [own, other] = sides;
    let Some((own_positions, other_positions)) = positions(&own.record).zip(positions(&other.record)) else {
        return view! { <p class="callout">"One of these games needs a newer Wordkiln."</p> }.into_any();
    };
    let last = own_positions.len().max(other_positions.len()) - 1;
    let pause_ms = if own.record.mode.kind().needs_dictionary() { WORD_MS } else { SLIDE_MS };
    let (step, is_playing) = (RwSignal::new(0), RwSignal::new(!use_pace().is_still.get()));
    let is_running = move || is_playing.get() && step.get() < last;
    Effect::new(move || if is_running() { timer.after(pause_ms, move || *step.write() += 1) } else { timer.cancel() });
    let seek = move |to: usize| {
        is_playing.set(false);
        step.set(to.min(last));
    };
    let toggle = move || {
        is_playing.set(!is_running());
        step.update(|step| *step %= last.max(1));
    };
    let beats =
        |one: &Side, other: &Side| one.result.is_some_and(|one| other.result.is_none_or(|other| one.beats(other)));
    let (own_won, other_won) = (beats(&own, &other), beats(&other, &own));
    view! {
        <div class="duel">
            <GameSide side=own positions=own_positions step has_won=own_won is_mine=true />
            <GameSide side=other positions=other_positions step has_won=other_won is_mine=false />
        </div>
        <div class="compare-controls">
            <Tool glyph=Glyph::Previous label="Back" on_press=move || seek(step.get().saturating_sub(1)) />
            <Tool
                glyph=move || if is_running() { Glyph::Pause } else { Glyph::Resume }
                label=move || if is_running() { "Pause" } else { "Play" }.to_owned()
                on_press=toggle
            />
            <Tool glyph=Glyph::Next label="Step" on_press=move || seek(step.get() + 1) />
            <input
                type="range"
                aria-label="Position"
                max=last.to_string()
                prop:value=move || step.get().to_string()
                on:input:target=move |event| seek(event.target().value().parse().unwrap_or(0))
            />
        </div>
    }
    .into_any()
}

/// The board at `step`, over the story of the whole game.
#[component]
fn GameSide(side: Side, positions: Vec<AnyGame>, step: RwSignal<usize>, has_won: bool, is_mine: bool) -> impl IntoView {
    let Side { player, name, result, record } = side;
    let (mode, last) = (record.mode, positions.len() - 1);
    let story = match &positions[last] {
        AnyGame::Word(word) => {
            word.guesses().iter().map(|&guess| view! { <MarkedGuess guess /> }).collect_view().into_any()
        }
        AnyGame::Stack(stack) => {
            let word = |word: &str| view! { <li class="tag">{masked(word).to_ascii_uppercase()}</li> };
            view! { <ol translate="no">{stack.words().iter().map(|made| word(&made.word)).collect_view()}</ol> }
                .into_any()
        }
        end => view! { <Squares rows=squares(&record, end) /> }.into_any(),
    };
    let (shown, positions) = (Memo::new(move |_| step.get().min(last)), StoredValue::new(positions));
    let board = move |index: usize| {
        let game = &positions.read_value()[index];
        match game.stack() {
            Some(stack) => {
                view! { <MiniBoard kind=mode.kind() faces=stack.faces() layout=stack.layout() /> }.into_any()
            }
            None => view! { <MiniBoard kind=mode.kind() faces=game.faces() /> }.into_any(),
        }
    };
    let progress = move || match &positions.read_value()[shown.get()] {
        _ if shown.get() == last => "Finished".to_owned(),
        AnyGame::Stack(stack) => GameResult::Score(stack.score()).to_string(),
        game => format!("Move {}", game.moves()),
    };
    view! {
        <section class="duel-side" class:has-won=has_won aria-label=if is_mine { "Your game" } else { "Their game" }>
            {has_won.then(|| view! { <Icon glyph=Glyph::Crown /> })}
            <PlayerName id=player name is_mine />
            <p class="duel-result">{GameResult::text(result, mode)}</p>
            <Keyed by=shown children=board />
            <LiveText attr:class="fine-print" text=progress />
            <div class="duel-story">{story}</div>
        </section>
    }
}
