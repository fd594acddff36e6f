//! What a caller is shown. Nothing may spoil a Daily that is still open and that they have not posted.

use super::players::key::guest_name_of;
use super::players::name;
use super::players::offence::{has_blocked_word, spells};
use super::players::person::Person;
use super::scores::claim::{daily_prefix, open_days};
use super::scores::order::has_rank;
use super::scores::ranked_row::Ranked;
use super::wire::{BoardId, Row};
use crate::api::Code;
use crate::api::error::ApiError;
use crate::engine::word::WordList;
use crate::engine::{Day, Kind, Language, Letter, Mode, Record};

type OpenDaily = (Mode, Language, Day);

#[derive(Default)]
pub struct Viewer {
    player: Option<String>,
    latest_posted: Option<Day>,
    unposted: Vec<OpenDaily>,
    /// The Word Dailies among them.
    answers: Vec<(Day, String)>,
}

fn open_dailies(now_seconds: i64) -> impl Iterator<Item = OpenDaily> {
    let (first, last) = open_days(now_seconds).into_inner();
    let dailies = Mode::dailies().flat_map(|mode| mode.languages().map(move |lang| (mode, lang)));
    dailies.flat_map(move |(mode, lang)| (first.0..=last.0).map(move |day| (mode, lang, Day(day))))
}

/// The claim on each open Daily, less the player's public id.
pub fn open_claims(now_seconds: i64) -> Vec<String> {
    open_dailies(now_seconds).map(|(mode, lang, day)| daily_prefix(mode, lang, day)).collect()
}

impl Viewer {
    /// `posted` are those of the `open_claims` that the player has made.
    pub fn new(own_id: Option<String>, posted: &[String], now_seconds: i64) -> Self {
        let (posted, unposted): (Vec<_>, Vec<_>) =
            open_dailies(now_seconds).partition(|&(mode, lang, day)| posted.contains(&daily_prefix(mode, lang, day)));
        let answer = |&(_, lang, day): &OpenDaily| {
            Some((day, Letter::spell(&WordList::of(lang)?.daily_answer(day.seed()?).map(Letter::without_accent))))
        };
        let answers = unposted.iter().filter(|(mode, ..)| mode.kind() == Kind::Word).filter_map(answer).collect();
        Self { player: own_id, latest_posted: posted.iter().map(|&(.., day)| day).max(), unposted, answers }
    }

    /// For the owner, and for a player's own new row.
    pub fn unrestricted() -> Self {
        Self::default()
    }

    /// For a caller who has just become a player.
    pub fn acting_as(self, player: String) -> Self {
        Self { player: Some(player), ..self }
    }

    pub fn own_id(&self) -> Option<&String> {
        self.player.as_ref()
    }

    pub fn latest_posted(&self) -> Option<Day> {
        self.latest_posted
    }

    fn has_yet_to_post(&self, mode: Mode, lang: Language, day: Day) -> bool {
        self.unposted.contains(&(mode, lang, day))
    }

    /// For as long as a copy of a Daily's game could be posted, it would also spoil the puzzle.
    pub fn check_may_watch(&self, record: &Record) -> Result<(), ApiError> {
        match record.puzzle().is_some_and(|day| self.has_yet_to_post(record.mode, record.lang, day)) {
            true => Err(Code::DailyNotPosted.because("Until this Daily closes, only those who posted it can watch.")),
            false => Ok(()),
        }
    }

    pub fn name_of(&self, person: &Person) -> String {
        self.player_name(&person.public_id, &person.name, person.named_on)
    }

    pub fn group_name(&self, name: &str, named_on: Day, host: &str) -> String {
        if has_blocked_word(name) || self.spoils(name, named_on, host) { "A group" } else { name }.to_owned()
    }

    fn player_name(&self, player: &str, name: &str, named_on: Day) -> String {
        if has_blocked_word(name) {
            "Guest".to_owned()
        } else if !name::is_guests(name) && self.spoils(name, named_on, player) {
            guest_name_of(player)
        } else {
            name.to_owned()
        }
    }

    /// Only a name that was chosen once its Daily had begun somewhere is disguised, and never from its `chooser`. To
    /// hide a familiar one would give the answer away.
    fn spoils(&self, name: &str, named_on: Day, chooser: &str) -> bool {
        let known = self.answers.iter().filter(|(day, _)| *day <= named_on.plus(1));
        let known: Vec<_> = known.map(|(_, answer)| answer.clone()).collect();
        !known.is_empty() && self.player.as_deref() != Some(chooser) && spells(name, &known)
    }

    /// A word that was blocked after it was stored is left out here.
    pub fn row(&self, Ranked { rank, result }: Ranked, board: BoardId, day: Day) -> Row {
        let figures = result.figures;
        let allowed = |word: Option<String>| word.filter(|word| !has_blocked_word(word));
        let is_rare = board == BoardId::RarestWords;
        Row {
            id: result.id,
            rank: has_rank(board.mode(), &figures).then_some(rank),
            name: self.player_name(&result.player, &result.name, result.named_on),
            player: result.player,
            date: result.date,
            won: figures.won,
            score: figures.rarity.filter(|_| is_rare).map_or(figures.score, i64::from),
            moves: figures.moves,
            guesses: figures.guesses,
            best_tile: figures.best_tile,
            duration_ms: figures.duration_ms.map(u64::from),
            words: figures.words,
            best_word: allowed(
                figures.best_word.filter(|_| !self.has_yet_to_post(board.mode(), Language::English, day)),
            ),
            longest_run: figures.longest_run,
            word: allowed(figures.rare_word.filter(|_| is_rare)),
            replay: (!result.has_log).then_some(false),
        }
    }
}
