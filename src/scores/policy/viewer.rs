//! What a caller is shown. Nothing may spoil a Daily that is still open and that they have not posted.

use super::claim::{daily_prefix, open_days};
use super::key::guest_name_of;
use super::name;
use super::offence::{has_blocked_word, spells};
use super::order::has_rank;
use crate::engine::word::{RETIREMENTS, daily_answer};
use crate::engine::{Day, Kind, Letter, Mode};
use crate::scores::database::{Caller, Ranked, Roster};
use crate::scores::{BoardId, Key, Membership, Row};

pub struct Viewer {
    player: Option<String>,
    unposted: Vec<(Mode, Day)>,
    /// The answers of the Word Dailies among them.
    answers: Vec<String>,
}

fn open_dailies(now_seconds: i64) -> impl Iterator<Item = (Mode, Day)> {
    let (first, last) = open_days(now_seconds).into_inner();
    Mode::dailies().flat_map(move |mode| (first.0..=last.0).map(move |day| (mode, Day(day))))
}

impl Viewer {
    /// What to ask the database, for the answer that `new` takes.
    pub fn caller(key: Option<&Key>, now_seconds: i64) -> Caller {
        let dailies = open_dailies(now_seconds).map(|(mode, day)| daily_prefix(mode, day));
        key.map_or_else(Caller::default, |key| Caller { key_hash: Some(key.hash()), dailies: dailies.collect() })
    }

    pub fn new(own_id: Option<String>, posted: &[String], now_seconds: i64) -> Self {
        let unposted: Vec<_> =
            open_dailies(now_seconds).filter(|&(mode, day)| !posted.contains(&daily_prefix(mode, day))).collect();
        let puzzles = unposted.iter().filter(|(mode, _)| mode.kind() == Kind::Word).filter_map(|(_, day)| day.seed());
        let answers = puzzles.map(|puzzle| Letter::spell(&daily_answer(puzzle, RETIREMENTS))).collect();
        Self { player: own_id, unposted, answers }
    }

    /// For the owner, and for a player's own new row.
    pub fn unrestricted() -> Self {
        Self { player: None, unposted: Vec::new(), answers: Vec::new() }
    }

    pub fn own_id(&self) -> Option<&str> {
        self.player.as_deref()
    }

    pub fn has_yet_to_post(&self, mode: Mode, day: Day) -> bool {
        self.unposted.contains(&(mode, day))
    }

    /// The viewer's own name is never disguised, since that would tell them that it holds an answer.
    pub fn name(&self, player: &str, name: &str) -> String {
        let is_exempt = self.own_id() == Some(player) || name::is_guests(name);
        if has_blocked_word(name) {
            "Guest".to_owned()
        } else if !is_exempt && spells(name, &self.answers) {
            guest_name_of(player)
        } else {
            name.to_owned()
        }
    }

    pub fn membership(&self, roster: &Roster) -> Membership {
        let host = roster.host().map(|host| host.player.clone()).unwrap_or_default();
        let name = self.group_name(&roster.name, roster.named_on, &host);
        Membership { id: roster.id.clone(), name, invite: roster.invite.clone(), host, modes: roster.modes.clone() }
    }

    /// Only a name as new as the open Dailies is disguised. To hide a familiar one would give the answer away.
    fn group_name(&self, name: &str, named_on: Day, host: &str) -> String {
        let is_new = self.unposted.iter().any(|&(_, day)| day <= named_on.plus(1));
        let spoils = is_new && self.own_id() != Some(host) && spells(name, &self.answers);
        if spoils || has_blocked_word(name) { "A group" } else { name }.to_owned()
    }

    /// A word that was blocked after it was stored is left out here.
    pub fn row(&self, Ranked { rank, result }: Ranked, board: BoardId, day: Day) -> Row {
        let figures = result.figures;
        let allowed = |word: Option<String>| word.filter(|word| !has_blocked_word(word));
        let is_rare = board == BoardId::RarestWords;
        Row {
            id: result.id,
            rank: has_rank(board.mode(), &figures).then_some(rank),
            name: self.name(&result.player, &result.name),
            player: result.player,
            date: result.date,
            won: figures.won,
            score: figures.rarity.filter(|_| is_rare).map_or(figures.score, i64::from),
            moves: figures.moves,
            guesses: figures.guesses,
            best_tile: figures.best_tile,
            duration_ms: figures.duration_ms.map(u64::from),
            words: figures.words,
            best_word: allowed(figures.best_word.filter(|_| !self.has_yet_to_post(board.mode(), day))),
            longest_run: figures.longest_run,
            word: allowed(figures.rare_word.filter(|_| is_rare)),
            replay: (!result.has_log).then_some(false),
        }
    }
}
