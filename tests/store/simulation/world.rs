use std::collections::BTreeMap;
use std::rc::Rc;

use wordkiln::api::CodeKind;
use wordkiln::engine::{Action, Direction, Mode, Start};
use wordkiln::formats::import::Choices;
use wordkiln::formats::{GameResult, Results};
use wordkiln::links::GameLink;
use wordkiln::store::game::{CurrentGame, PlayError, Session, opening};
use wordkiln::store::{Notice, SyncStatus};

use super::checks::{self, Posts, Told};
use super::groups::{Groups, responses_are_to_others, seats_are_reachable};
use super::steps::{DEVICES, Signing, Step};
use crate::support::{Device, Fault, Figures, MINUTE_MS, Server, Skill, Task, finish};

thread_local! {
    static EMPTY_SERVER: Rc<Server> = Server::new(0);
}

/// A device, and what its player has reason to believe of it.
struct Actor {
    /// It goes before the device that it works on.
    task: Option<Task>,
    device: Device,
    seen: Results,
    told: Told,
    /// During this visit, that changes are not being saved.
    is_warned: bool,
    /// It has made or used a code, or taken over a player who had.
    should_sync: bool,
    /// Since it was last in step.
    has_turned_posting_on: bool,
    /// When its task began.
    was_off_in_ledger: bool,
    /// Its player and their ledger, when it last asked and was in step.
    in_step_with: Option<(String, String)>,
}

impl Actor {
    fn new(device: Device) -> Self {
        let (seen, told) = Default::default();
        let [is_warned, should_sync, has_turned_posting_on, was_off_in_ledger] = [false; 4];
        Self {
            task: None,
            device,
            seen,
            told,
            is_warned,
            should_sync,
            has_turned_posting_on,
            was_off_in_ledger,
            in_step_with: None,
        }
    }

    fn key(&self) -> String {
        self.device.store.identity.player().unwrap_or_default().key
    }
}

pub struct World {
    pub comparisons: usize,
    pub groups: Groups,
    actors: [Actor; DEVICES],
    server: Rc<Server>,
    exports: Vec<String>,
    recovery_code: Option<String>,
    posts: Posts,
    /// By player: the finished attempts that a device of theirs had while it was in step.
    safe: BTreeMap<String, Vec<GameResult>>,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let server = Server::new(seed);
        let actors = std::array::from_fn(|_| Actor::new(Device::new(&server)));
        actors[0].device.wire.compresses.set(seed.is_multiple_of(2));
        let (groups, exports, posts, safe) = Default::default();
        Self { comparisons: 0, groups, actors, server, exports, recovery_code: None, posts, safe }
    }

    pub fn take(&mut self, index: usize, step: Step) {
        self.server.pass(MINUTE_MS);
        self.actors[index].device.store.today.refresh();
        self.act(index, step);
        (0..DEVICES).for_each(|index| self.check(index));
        self.compare();
        seats_are_reachable(&self.server);
        responses_are_to_others(&self.server);
    }

    fn act(&mut self, index: usize, step: Step) {
        let device = &self.actors[index].device;
        let (store, account) = (device.store, device.store.account);
        match step {
            Step::Play(mode, skill, length) => {
                store.remove_if_finished(mode);
                device.try_open(GameLink::own(mode)).into_iter().for_each(|game| play(device, game, skill, length));
            }
            Step::PlayArchive(mode, days_ago, skill, length) => {
                let start = Start::new(mode, device.today().plus(-days_ago).seed().unwrap());
                let game = device.try_open(opening::try_again(store, start));
                game.into_iter().for_each(|game| play(device, game, skill, length));
            }
            Step::EndEarly(mode) => device.open_own(mode).restart(),
            Step::UndoAndLose(takes_hint) => undo_and_lose(device, takes_hint),
            Step::Export => self.exports.insert(0, device.export()),
            Step::Import(age, signing) => self.import(index, age, signing),
            Step::Link(other) => {
                self.make_code(other, CodeKind::Link).into_iter().for_each(|code| self.use_code(index, code))
            }
            Step::MakeRecoveryCode => {
                self.recovery_code = self.make_code(index, CodeKind::Recovery).or(self.recovery_code.take())
            }
            Step::Recover => self.recovery_code.clone().into_iter().for_each(|code| self.use_code(index, code)),
            Step::Unlink(place) => {
                let listed = finish(account.refresh()).ok().and_then(|me| me.devices.get(place).cloned());
                listed.iter().for_each(|listed| _ = finish(account.unlink(listed)));
            }
            Step::Rename => _ = finish(account.rename(&format!("Ann {}", self.server.random()[0]))),
            Step::SetPosting(is_on) => {
                self.work(index, None);
                self.actors[index].has_turned_posting_on = is_on;
                self.actors[index].device.set_posting(is_on);
            }
            Step::ErasePosted => {
                self.work(index, None);
                let key = self.actors[index].key();
                if finish(account.erase_from_server()).is_ok() {
                    // An export may have taken the key elsewhere, and there too it now has no player to sync with.
                    self.actors.iter_mut().filter(|one| one.key() == key).for_each(|one| one.should_sync = false);
                }
            }
            Step::ClearHistory => {
                store.clear_history();
                self.actors[index].told.of_clearing = true;
            }
            Step::Reload => self.reload(index),
            Step::Wipe => {
                self.actors[index].task = None;
                self.actors[index].device.wipe();
                self.actors[index] = Actor::new(self.actors[index].device.other_tab());
            }
            Step::Work(turns) => self.work(index, Some(turns)),
            Step::CatchUp => self.catch_up(index),
            Step::CatchUpWithEmptyServer => self.catch_up_with_empty_server(index),
            Step::SetFault(fault) => device.wire.fault.set(fault),
            Step::FailOnce(after, fault) => {
                _ = device.wire.next_faults.replace([vec![Fault::None; after], vec![fault]].concat().into())
            }
            Step::SetClockError(ms) => device.wire.clock_error_ms.set(ms),
            Step::LeaveRoom(Some(bytes)) => device.memory.leave_room(bytes),
            Step::LeaveRoom(None) => device.memory.quota.set(None),
            Step::Pass(ms) => self.server.pass(ms),
            Step::Meet => self.meet(),
            Step::Group(step) => self.groups.act(&self.server, device, step),
            Step::Owner(step) => self.groups.moderate(&self.server, step),
        }
    }

    fn import(&mut self, index: usize, age: usize, signing: Signing) {
        let Some(file) = self.exports.get(age).cloned() else { return };
        self.work(index, None);
        let actor = &mut self.actors[index];
        let (key, was_posting) = (actor.key(), actor.device.store.settings.get().post);
        let report = match signing {
            Signing::AsOffered => actor.device.import(&file),
            Signing::Always => actor.device.import_choosing(&file, Choices::usual(false)),
        };
        actor.told.of_replacing |= !report.replaced_dailies.is_empty();
        actor.has_turned_posting_on |= !was_posting && actor.device.store.settings.get().post;
        if actor.key() != key {
            let player = self.server.player_of(&actor.key());
            actor.should_sync = player.is_some_and(|player| self.server.ledger_of(&player).is_some());
            actor.has_turned_posting_on = false;
        }
    }

    fn make_code(&mut self, index: usize, kind: CodeKind) -> Option<String> {
        let code = finish(self.actors[index].device.store.account.make_code(kind)).ok()?;
        self.check(index);
        self.actors[index].should_sync = true;
        self.catch_up(index);
        Some(code)
    }

    fn use_code(&mut self, index: usize, code: String) {
        if finish(self.actors[index].device.store.account.use_code(code)).is_ok() {
            self.actors[index].should_sync = true;
            self.catch_up(index);
        }
    }

    /// What was not saved goes with the visit, as the player has been told.
    fn reload(&mut self, index: usize) {
        let actor = &mut self.actors[index];
        actor.task = None;
        actor.device.store.retry_unsaved();
        let has_unsaved = !actor.device.store.is_all_saved();
        assert!(actor.is_warned || !has_unsaved, "something was not saved, and nobody was told");
        actor.device.reload();
        if has_unsaved {
            (actor.seen, actor.should_sync, actor.has_turned_posting_on) = (actor.device.results(), false, true);
        }
        actor.is_warned = false;
    }

    /// Goes on with the task that is under way. With `turns`, it begins one if there is none.
    fn work(&mut self, index: usize, turns: Option<u32>) {
        let actor = &mut self.actors[index];
        if actor.task.is_none() && turns.is_some() && actor.device.store.has_work() {
            actor.was_off_in_ledger = checks::is_off_in_ledger(&self.server, &actor.key());
            (actor.task, actor.in_step_with) = (Some(Task::new(actor.device.store)), None);
        }
        for _ in 0..turns.unwrap_or(u32::MAX) {
            let Some(task) = &mut self.actors[index].task else { return };
            if task.run(1) {
                self.actors[index].task = None;
            }
            self.check_calls(index);
        }
    }

    fn catch_up(&mut self, index: usize) {
        self.work(index, None);
        self.work(index, Some(u32::MAX));
        let actor = &mut self.actors[index];
        let player =
            self.server.player_of(&actor.key()).filter(|_| actor.device.store.sync_status() == SyncStatus::InStep);
        let Some(player) = player else { return };
        let ledger = self.server.ledger_of(&player).expect("a device is in step with no ledger");
        let (results, safe) = (actor.device.results(), self.safe.entry(player.clone()).or_default());
        checks::holds_all(&results, safe);
        *safe = results.iter().filter(|one| one.is_attempt() && one.is_finished()).cloned().collect();
        (actor.in_step_with, actor.has_turned_posting_on) = (Some((player, ledger)), false);
    }

    fn catch_up_with_empty_server(&mut self, index: usize) {
        self.work(index, None);
        let actor = &self.actors[index];
        if actor.device.store.account.state().syncs {
            let (key, wire) = (actor.key(), &actor.device.wire);
            wire.server.replace(EMPTY_SERVER.with(Rc::clone));
            actor.device.catch_up();
            wire.server.replace(self.server.clone());
            assert_eq!(actor.key(), key, "an empty database has cost a device its key");
            assert_ne!(actor.device.store.sync_status(), SyncStatus::InStep);
        }
    }

    fn meet(&mut self) {
        for actor in &self.actors {
            actor.device.wire.fault.set(Fault::None);
            actor.device.wire.next_faults.take();
        }
        // One that shares its key takes its own in the first round, and a clearing can bring out another best.
        for index in (0..DEVICES).cycle().take(3 * DEVICES) {
            self.server.pass(MINUTE_MS);
            self.catch_up(index);
            self.check(index);
        }
        for actor in
            self.actors.iter().filter(|actor| actor.should_sync && self.server.player_of(&actor.key()).is_some())
        {
            assert_eq!(actor.device.store.sync_status(), SyncStatus::InStep, "a device has stopped syncing, unsaid");
        }
    }

    fn check_calls(&mut self, index: usize) {
        let actor = &self.actors[index];
        for exchange in actor.device.wire.exchanges.take() {
            self.groups.note(&exchange);
            if exchange.call == "POST scores" {
                let is_off_elsewhere = actor.should_sync && actor.was_off_in_ledger && !actor.has_turned_posting_on;
                let is_off_elsewhere = is_off_elsewhere && checks::is_off_in_ledger(&self.server, &exchange.key);
                assert!(actor.device.store.settings.get().post && !is_off_elsewhere, "posted with posting off");
                self.posts.note(&exchange, &self.server);
            }
        }
        // An erased player's key can make a new one of the same id.
        self.safe.retain(|player, _| self.server.ledger_of(player).is_some());
    }

    fn check(&mut self, index: usize) {
        let actor = &mut self.actors[index];
        for notice in actor.device.read_notices() {
            match notice {
                Notice::NotSaving => actor.is_warned = true,
                Notice::ClearedElsewhere => actor.told.of_clearing = true,
                Notice::AttemptsReplaced(_) => actor.told.of_replacing = true,
                Notice::Unlinked | Notice::ErasedElsewhere => actor.should_sync = false,
                _ => {}
            }
        }
        let results = actor.device.results();
        checks::results_stand(&actor.seen, &results, std::mem::take(&mut actor.told));
        self.posts.note_games(&results);
        actor.seen = results;
        if !actor.device.wire.exchanges.borrow().is_empty() {
            self.check_calls(index);
        }
    }

    /// Devices that say they are in step, and last asked about the same ledger, agree.
    fn compare(&mut self) {
        let today = self.server.today();
        let is_in_step =
            |actor: &&Actor| actor.in_step_with.is_some() && actor.device.store.sync_status() == SyncStatus::InStep;
        let in_step: Vec<_> = self.actors.iter().filter(is_in_step).collect();
        for (place, one) in in_step.iter().enumerate() {
            for other in in_step[..place].iter().filter(|other| other.in_step_with == one.in_step_with) {
                assert_eq!(Figures::of(&one.seen, today), Figures::of(&other.seen, today), "devices in step differ");
                self.comparisons += 1;
            }
        }
    }
}

/// A game that was begun in another way is played on by whichever bot began it.
fn play(device: &Device, game: CurrentGame, skill: Skill, length: Option<usize>) {
    let rest =
        [skill, Skill::Good, Skill::Fair, Skill::Poor].into_iter().find_map(|skill| Device::rest_of(game, skill));
    let Some(rest) = rest.filter(|_| game.is_playing()) else { return };
    match device.try_play(game, &rest[..length.unwrap_or(usize::MAX).min(rest.len())]) {
        // Midnight can come during a game.
        Ok(()) | Err(PlayError::DailyClosed) => {}
        Err(rejected) => panic!("{rejected:?}"),
    }
    if !game.is_playing() {
        checks::ending_is_kept(&game.with(Session::result), &device.results());
    }
}

fn undo_and_lose(device: &Device, takes_hint: bool) {
    let game = device.open_own(Mode::MergeClassic);
    if game.is_playing() || game.play(&Action::Undo).is_err() {
        return;
    }
    if takes_hint {
        game.play(&Action::Hint).unwrap();
    }
    for direction in Direction::ALL.into_iter().cycle().take_while(|_| game.is_playing()) {
        let _ = game.play(&Action::Slide(direction));
    }
    checks::ending_is_kept(&game.with(Session::result), &device.results());
}
