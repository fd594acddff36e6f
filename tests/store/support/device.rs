use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use reactive_graph::callback::Callback;
use reactive_graph::owner::Owner;
use reactive_graph::traits::Set;
use wordkiln::api::CodeKind;
use wordkiln::engine::{Action, Actions, Day, Mode, Record, Start};
use wordkiln::formats::import::{Choices, ImportReport};
use wordkiln::formats::{BackupError, DailyStats, GameId, GameResult, Performance, Results};
use wordkiln::jobs::import::ImportReply;
use wordkiln::links::GameLink;
use wordkiln::store::game::{CurrentGame, OpenError, PlayError, Session, opening};
use wordkiln::store::host::Clock;
use wordkiln::store::{Notice, Store, backup};

use super::wire::Wire;
use super::{Memory, Server, Skill, dictionary, log_of};

/// Nothing here waits for anything but its next turn.
pub fn finish<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    (0..1_000_000).find_map(|_| poll(future.as_mut())).expect("it never ends")
}

fn poll<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    if let Poll::Ready(value) = future.poll(&mut Context::from_waker(Waker::noop())) { Some(value) } else { None }
}

/// Catching up, a turn at a time.
pub struct Task(Pin<Box<dyn Future<Output = Option<u64>>>>);

impl Task {
    pub fn new(store: Store) -> Self {
        Self(Box::pin(store.catch_up()))
    }

    /// Says whether it has ended.
    pub fn run(&mut self, turns: u32) -> bool {
        (0..turns).any(|_| poll(self.0.as_mut()).is_some())
    }
}

/// A result, as far as two devices must agree on it.
type Seen = (GameId, Option<Performance>, bool);

/// All that linked devices must have alike.
#[derive(Debug, PartialEq)]
pub struct Figures {
    pub dailies: Vec<DailyStats>,
    pub tiles: Vec<(Mode, Day, Seen)>,
    pub bests: Vec<Seen>,
}

impl Figures {
    pub fn of(results: &Results, today: Day) -> Self {
        let seen = |result: &GameResult| (result.id, result.performance(), result.is_attempt());
        let is_tile = |result: &&GameResult| results.tile(result.mode, result.day) == Some(*result);
        Self {
            dailies: Mode::dailies().map(|mode| DailyStats::of(results, mode, today)).collect(),
            tiles: results.iter().filter(is_tile).map(|tile| (tile.mode, tile.day, seen(tile))).collect(),
            bests: results.bests().iter().map(seen).collect(),
        }
    }
}

/// One tab of the app, with its browser's storage, network and clock.
pub struct Device {
    pub store: Store,
    pub memory: Rc<Memory>,
    pub wire: Rc<Wire>,
    world: Rc<Server>,
    page: Owner,
}

impl Device {
    pub fn new(server: &Rc<Server>) -> Self {
        Self::with(server, Rc::default())
    }

    pub fn with(server: &Rc<Server>, memory: Rc<Memory>) -> Self {
        Self::start(server, memory, Rc::new(Wire::new(server)))
    }

    pub fn other_tab(&self) -> Self {
        Self::start(&self.world, self.memory.clone(), self.wire.clone())
    }

    pub fn reload(&mut self) {
        *self = self.other_tab();
    }

    pub fn wipe(&mut self) {
        self.memory.values.borrow_mut().clear();
        self.reload();
    }

    fn start(server: &Rc<Server>, memory: Rc<Memory>, wire: Rc<Wire>) -> Self {
        let page = Owner::new();
        let store = page.with(|| Store::new(memory.clone(), Some(wire.clone()), wire.clone(), server.random()));
        store.dictionary.set(Some(dictionary()));
        Self { store, memory, wire, world: server.clone(), page }
    }

    pub fn today(&self) -> Day {
        self.store.today.refresh();
        self.wire.today()
    }

    pub fn try_open(&self, link: GameLink) -> Result<CurrentGame, OpenError> {
        self.store.today.refresh();
        let session = opening::open(self.store, opening::resolve(self.store, link)?)?;
        Ok(self.page.with(|| CurrentGame::new(self.store, session, Callback::new(|()| {}))))
    }

    pub fn open(&self, link: GameLink) -> CurrentGame {
        self.try_open(link).unwrap()
    }

    pub fn open_own(&self, mode: Mode) -> CurrentGame {
        self.open(GameLink::own(mode))
    }

    pub fn open_linked(&self, start: Start) -> CurrentGame {
        self.open(GameLink::Seeded { record: Record::from(start), to_beat: None })
    }

    /// At a person's pace.
    pub fn try_play(&self, game: CurrentGame, actions: &[Action]) -> Result<(), PlayError> {
        actions.iter().try_for_each(|action| {
            self.world.pass(300 + i64::from(self.world.random()[0]));
            game.play(action).map(drop)
        })
    }

    pub fn play(&self, game: CurrentGame, actions: &[Action]) {
        self.try_play(game, actions).unwrap();
    }

    /// What a bot would do in this game, from where it stands, if it has been played as that bot plays.
    pub fn rest_of(game: CurrentGame, skill: Skill) -> Option<Vec<Action>> {
        let played: Vec<_> = game.with(|session| Actions::new(&session.saved.record.log).flatten().collect());
        log_of(game.start(), skill).strip_prefix(played.as_slice()).map(<[_]>::to_vec)
    }

    pub fn finish_game(&self, game: CurrentGame, skill: Skill) -> GameResult {
        self.play(game, &Self::rest_of(game, skill).unwrap());
        game.with(Session::result)
    }

    /// A new game, or the Daily.
    pub fn finish_own(&self, mode: Mode, skill: Skill) -> GameResult {
        self.store.remove_if_finished(mode);
        self.finish_game(self.open_own(mode), skill)
    }

    pub fn win_daily(&self) -> GameResult {
        let result = self.finish_own(Mode::WordDaily, Skill::Good);
        assert!(result.is_win());
        result
    }

    pub fn begin(&self, mode: Mode, actions: usize) -> CurrentGame {
        let game = self.open_own(mode);
        self.play(game, &log_of(game.start(), Skill::Good)[..actions]);
        game
    }

    /// Gives the wait until the next try.
    pub fn catch_up(&self) -> Option<u64> {
        self.store.today.refresh();
        self.store.has_work().then(|| finish(self.store.catch_up())).flatten()
    }

    pub fn make_code(&self, kind: CodeKind) -> String {
        let code = finish(self.store.account.make_code(kind)).unwrap();
        self.catch_up();
        code
    }

    pub fn use_code(&self, code: &str) {
        finish(self.store.account.use_code(code.to_owned())).unwrap();
        self.catch_up();
    }

    /// Another device of the same player.
    pub fn link_new(&self) -> Self {
        let other = Self::new(&self.world);
        other.use_code(&self.make_code(CodeKind::Link));
        other
    }

    pub fn export(&self) -> String {
        backup::export(self.store).into_text()
    }

    pub fn preview(&self, file: &str) -> Result<ImportReport, BackupError> {
        self.store.today.refresh();
        match backup::import_job(self.store, None).run(file.as_bytes()) {
            ImportReply::Report(report) => Ok(*report),
            ImportReply::Refused(error) => Err(error),
            ImportReply::Changes(_) => unreachable!(),
        }
    }

    /// With the choices that the dialog begins with.
    pub fn import(&self, file: &str) -> ImportReport {
        self.import_choosing(file, Choices::usual(self.store.identity.public_id().is_some()))
    }

    pub fn import_choosing(&self, file: &str, choices: Choices) -> ImportReport {
        let report = self.preview(file).unwrap();
        let ImportReply::Changes(changes) = backup::import_job(self.store, Some(choices)).run(file.as_bytes()) else {
            unreachable!()
        };
        if !report.is_empty() {
            finish(backup::import(self.store, *changes));
        }
        report
    }

    pub fn results(&self) -> Results {
        self.store.history.all().as_ref().clone()
    }

    pub fn listed(&self) -> Vec<GameResult> {
        self.results().listed().cloned().collect()
    }

    pub fn figures(&self) -> Figures {
        Figures::of(&self.results(), self.today())
    }

    /// The Word Daily's.
    pub fn stats(&self) -> DailyStats {
        self.store.today.refresh();
        self.store.dailies.stats(Mode::WordDaily)
    }

    pub fn key(&self) -> String {
        self.store.identity.player().unwrap().key
    }

    pub fn name(&self) -> String {
        self.store.identity.player().unwrap().name
    }

    pub fn set_posting(&self, is_on: bool) {
        self.store.settings.update(|settings| settings.post = is_on);
    }

    /// The notices since the last call.
    pub fn read_notices(&self) -> Vec<Notice> {
        let notices = self.store.notices.unread();
        notices.iter().for_each(|notice| self.store.notices.dismiss(notice));
        notices
    }

    /// The calls to the API since the last call.
    pub fn calls(&self) -> Vec<String> {
        self.wire.calls.take()
    }
}
