//! Groups, the owner and pruning, and what must hold of them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use wordkiln::api::{BoardId, GroupChange, Member, MemberResult, Membership, Week};
use wordkiln::bots::Bot;
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Day, Kind, Mode, Record};

use super::steps::{GroupStep, OwnerStep};
use crate::support::{Device, Exchange, FIRST_DAY, Server, finish};
use wordkiln::links::MendLink;
use wordkiln::store::CallError;

/// A member of every group, who never plays, so that the weeks can be read whoever else leaves.
const WATCHER: &str = "00000000000000000000000000000000000000000000000000000000000000aa";
const HOUR_MS: i64 = Day::MILLISECONDS / 24;

type Tables = BTreeMap<(String, Day), Vec<Member>>;

#[derive(Default)]
pub struct Groups {
    /// How many times a week that was over, and had points, was compared with how it had stood.
    pub comparisons: usize,
    /// How many mends were taken.
    pub mends: usize,
    ids: Vec<String>,
    /// The weeks that were over at the last look, less those that have had a cause to change since.
    over: Tables,
}

impl Groups {
    pub fn act(&mut self, server: &Server, device: &Device, step: GroupStep) {
        let (account, name) = (device.store.account, device.store.identity.player_or_new().name);
        let chosen = |index: usize| self.ids.get(index % self.ids.len().max(1));
        match step {
            GroupStep::Start => {
                if let Ok(group) = finish(account.make_group("Club".to_owned(), name, Mode::dailies().collect())) {
                    let _: Membership = server.call(WATCHER, "POST", &format!("invites/{}", group.invite), json!({}));
                    self.ids.push(group.id);
                }
            }
            GroupStep::Join(index) => {
                let invite = chosen(index)
                    .and_then(|id| server.select::<String>("select invite from groups where public_id = ?", [id]));
                invite.into_iter().for_each(|invite| _ = finish(account.join(&invite, name.clone())));
            }
            GroupStep::Leave(index) => chosen(index).into_iter().for_each(|id| _ = finish(account.leave_group(id))),
            GroupStep::Remove(index, member) => {
                let player = player(server, member).filter(|player| Some(player) != server.player_of(WATCHER).as_ref());
                chosen(index)
                    .zip(player)
                    .into_iter()
                    .for_each(|(id, player)| _ = finish(account.remove_member(id, &player)));
            }
            GroupStep::Count(index, mode) => {
                let change = GroupChange { name: None, modes: Some(vec![mode.to_string()]) };
                chosen(index).into_iter().for_each(|id| _ = finish(account.change_group(id, &change)));
            }
            GroupStep::React(index, number, emoji) => {
                if let Some((id, (_, result))) =
                    chosen(index).and_then(|id| Some((id, result_in(server, id, number, |_| true)?)))
                {
                    _ = finish(account.react(id, result.id, emoji));
                }
            }
            GroupStep::Mend(index, number, is_win) => {
                if let Some(id) = chosen(index) {
                    self.mends += usize::from(mend(server, device, id, number, is_win) == Some(true));
                }
            }
            GroupStep::Look => self.look(server),
        }
    }

    pub fn moderate(&mut self, server: &Server, step: OwnerStep) {
        let watcher = server.player_of(WATCHER);
        let target = |number| player(server, number).filter(|player| Some(player) != watcher.as_ref());
        match step {
            OwnerStep::SetHidden(number, hidden) => {
                target(number).iter().for_each(|player| server.set_hidden(player, hidden));
                self.over.clear();
            }
            OwnerStep::RemoveResult(number) => {
                let sql = "select id from scores order by id desc limit 1 offset ?";
                server.select(sql, [number]).into_iter().for_each(|id| server.remove(id));
                self.over.clear();
            }
            OwnerStep::HideFor(number, ms) => {
                let is_visible = |player: &String| {
                    server.select("select hidden from players where public_id = ?", [player]) == Some(false)
                };
                target(number).filter(is_visible).iter().for_each(|player| self.hide_for(server, player, ms));
            }
            OwnerStep::Prune => server.prune(),
        }
    }

    /// Restore undoes Hide, even if a week closes and is looked at in between.
    fn hide_for(&self, server: &Server, player: &str, ms: i64) {
        let today = server.today();
        let before = (self.tables(server, today), boards(server, today));
        server.set_hidden(player, true);
        server.pass(ms);
        let listed = self.tables(server, today).into_values().flatten().any(|member| member.player == player);
        assert!(!listed, "a hidden player is in a table");
        server.set_hidden(player, false);
        assert_eq!((self.tables(server, today), boards(server, today)), before, "Restore has not undone Hide");
    }

    /// A late result can change its week until that closes. An erasure can change any.
    pub fn note(&mut self, exchange: &Exchange) {
        let game = serde_json::from_str::<Value>(&exchange.body).ok().filter(|_| exchange.call == "POST scores");
        if let Some(day) = game.and_then(|game| game["seed"].as_str()?.parse().ok()).filter(|_| exchange.status != 422)
        {
            self.over.retain(|(_, week), _| *week != Day(day).monday());
        }
        // Mends and reactions are open until the week closes, which is a day after it is over.
        if exchange.call.contains("/results/") {
            let last = self.over.keys().map(|(_, week)| *week).max();
            self.over.retain(|(_, week), _| Some(*week) != last);
        }
        // A link that merges two players erases one of them.
        if exchange.call == "DELETE me" || (exchange.call == "POST me/devices" && exchange.status == 200) {
            self.over.clear();
        }
    }

    fn look(&mut self, server: &Server) {
        // The day at UTC−12, where a week is over last.
        let west = Day::at_unix_seconds((server.now_ms.get() - 12 * HOUR_MS) / 1000);
        let over = self.tables(server, west.monday().plus(-1));
        for (week, before) in &self.over {
            assert_eq!(&over[week], before, "a week that is over has changed: {week:?}");
            self.comparisons += usize::from(before.iter().any(|member| member.points > 0));
        }
        self.over = over;
    }

    /// Up to the week of that day, and less what may change: names, and who is still a member.
    fn tables(&self, server: &Server, last: Day) -> Tables {
        let weeks = (FIRST_DAY.monday().0..=last.0).step_by(7).map(Day);
        let table = |(id, day): (&String, Day)| {
            let plain = |member| Member { name: String::new(), has_left: false, ..member };
            ((id.clone(), day), week(server, id, day).members.into_iter().map(plain).collect())
        };
        self.ids.iter().flat_map(|id| weeks.clone().map(move |day| (id, day))).map(table).collect()
    }
}

/// Every seat belongs to a player whom some key can reach, as it is or by their recovery code.
pub fn seats_are_reachable(server: &Server) {
    let sql = "select count(*) from members m where not exists (select 1 from keys where player_id = m.player_id)
        and not exists (select 1 from codes where player_id = m.player_id and expires_ms is null)";
    assert_eq!(server.select(sql, []), Some(0), "a seat is held by a player whom nobody can reach");
}

/// Of this week's and the last's, with its day.
fn result_in(
    server: &Server,
    id: &str,
    number: usize,
    is_wanted: fn(&MemberResult) -> bool,
) -> Option<(Day, MemberResult)> {
    let mut results = Vec::new();
    for Week { week, members, .. } in [-7, 0].map(|days| week(server, id, server.today().plus(days))) {
        for day in (0..7).map(|weekday| week.plus(weekday)) {
            let played = members.iter().flat_map(|member| member.results_on(day));
            results.extend(played.filter(|result| is_wanted(result)).map(|result| (day, result.clone())));
        }
    }
    results.get(number % results.len().max(1)).cloned()
}

/// Says whether it was taken. Either way no points and no streak change, and a refusal changes nothing at all.
fn mend(server: &Server, device: &Device, id: &str, number: usize, is_win: bool) -> Option<bool> {
    let (day, result) = result_in(server, id, number, |result| result.cracked)?;
    let record = Record::new(result.mode, day.seed()?);
    let bot = match result.mode.kind() {
        Kind::Word => "planner",
        Kind::Merge => "greedy",
        Kind::Stack => "solver",
    };
    let dictionary = Dictionary::bundled_for(result.mode.kind());
    let log = if is_win {
        Bot::named(result.mode.kind(), bot)?.play((&record).into(), dictionary.as_ref()).ok()?.record.log
    } else {
        String::new()
    };
    let before = week(server, id, day);
    let answer = finish(device.store.account.mend(MendLink { group: id.to_owned(), result: result.id }, log));
    let after = week(server, id, day);
    let points = |week: &Week| (week.streak, week.members.iter().map(|member| member.points).collect::<Vec<_>>());
    assert_eq!(points(&after), points(&before), "a mend has changed the table");
    if let Err(CallError::Refused { .. }) = answer {
        assert_eq!(after, before, "a refused mend has changed the week");
    }
    assert!(is_win || answer.is_err(), "a game that stops short has been taken as a mend");
    Some(answer.is_ok())
}

/// Nobody has mended, or reacted to, a result of their own.
pub fn responses_are_to_others(server: &Server) {
    let sql = "select count(*) from (select player_id, owner_id from mends union all select player_id, owner_id from reactions) where player_id = owner_id";
    assert_eq!(server.select(sql, []), Some(0), "a player has responded to their own result");
}

fn player(server: &Server, number: u32) -> Option<String> {
    server.select("select public_id from players order by id limit 1 offset ?", [number])
}

fn week(server: &Server, id: &str, day: Day) -> Week {
    server.call(WATCHER, "GET", &format!("groups/{id}?week={day}"), Value::Null)
}

/// A row's id and rank, and whether it can be replayed.
type Place = (u64, Option<u32>, Option<bool>);

/// The places on that day's boards.
fn boards(server: &Server, day: Day) -> Vec<Vec<Place>> {
    let places = |board: BoardId| {
        let path = format!("leaderboard?mode={}&rules={}&day={day}", board.id(), board.rules().end());
        let board: wordkiln::api::Board = server.call(WATCHER, "GET", &path, Value::Null);
        board.rows.iter().map(|row| (row.id, row.rank, row.replay)).collect()
    };
    Mode::dailies().chain([Mode::MergeClassic]).map(BoardId::Mode).map(places).collect()
}
