//! Merge: slide numbers, and merge pairs into their sum.

use super::rules::numbered;
use super::{
    Action, ActionError, Direction, Event, Events, Face, Game, Grid, MergeRules, MergeSetup, Number, Rng, Slides,
    Start, Status,
};

/// Merging moves in a row that make a streak.
pub const STREAK_LENGTH: u32 = 5;
const STREAK_MERGES_AT_ONCE: u32 = 3;

impl Slides for Number {
    fn merged(self, other: Self) -> Option<Self> {
        (self == other).then(|| self.doubled())
    }
}

/// All that an undo takes back.
#[derive(Clone, Copy, Debug)]
struct MergePosition {
    grid: Grid<Number>,
    /// The place in the random stream, which is far cheaper to keep at every move than the generator.
    drawn: u128,
    score: i64,
    moves: u32,
    merging_run: u32,
    /// The highest tile that the game has made. A ladder's own tiles, above its lowest, are not its work.
    best: Number,
}

#[derive(Clone, Debug)]
pub struct Merge {
    now: MergePosition,
    before: Option<MergePosition>,
    rng: Rng,
    setup: MergeSetup,
    undos_left: u8,
    status: Status,
    hinted: bool,
    /// Outlives an undo, so that each glaze, and the target, is celebrated once.
    highest_fired: Number,
}

impl Merge {
    pub fn new(setup: MergeSetup, start: Start) -> Self {
        let MergeRules::V1 = numbered(start.rules);
        let mut rng = start.rng();
        let mut grid = Grid::new(setup.side);
        for &value in setup.ladder {
            grid.spawn(&mut rng, &mut Events::discarded(), |_| number(value));
        }
        while grid.tiles().count() < 2 {
            grid.spawn(&mut rng, &mut Events::discarded(), draw_tile);
        }
        Self::from_position(setup, grid, rng)
    }

    /// A new game, for checks and tools. The mode must be one of Merge's.
    pub fn of(start: Start) -> Self {
        Self::new(start.mode.spec().game.merge().expect("a Merge mode"), start)
    }

    /// A game that starts on the given board, for checks and illustrations.
    pub fn from_position(setup: MergeSetup, grid: Grid<Number>, rng: Rng) -> Self {
        let highest = || grid.tiles().map(|(_, tile)| tile).max().unwrap_or(Number::from_power(1));
        let best = setup.ladder.last().map_or_else(highest, |&lowest| number(lowest));
        Self {
            now: MergePosition { grid, drawn: rng.drawn(), score: 0, moves: 0, merging_run: 0, best },
            before: None,
            rng,
            setup,
            undos_left: setup.undos,
            status: if grid.is_stuck() { Status::Lost } else { Status::Playing },
            hinted: false,
            highest_fired: best,
        }
    }

    pub fn grid(&self) -> &Grid<Number> {
        &self.now.grid
    }

    pub fn best_tile(&self) -> Number {
        self.grid().tiles().map(|(_, tile)| tile).fold(self.now.best, Number::max)
    }

    pub fn setup(&self) -> MergeSetup {
        self.setup
    }

    /// On a ladder, the rung that has been climbed to. `None` in any other game.
    pub fn rung(&self) -> Option<Number> {
        self.setup.is_ladder().then_some(self.now.best)
    }

    pub fn target(&self) -> Number {
        number(self.setup.target)
    }

    pub fn reached_target(&self) -> bool {
        self.now.best >= self.target()
    }

    /// How many moves in a row, up to the last, merged something.
    pub fn merging_run(&self) -> u32 {
        self.now.merging_run
    }

    pub fn undos_left(&self) -> u8 {
        self.undos_left
    }

    pub fn can_undo(&self) -> bool {
        self.undos_left > 0 && self.before.is_some() && self.status != Status::Won
    }

    fn slide(&mut self, direction: Direction, events: &mut Events) -> Result<(), ActionError> {
        let mut grid = self.now.grid;
        let (mut points, mut merges, mut best) = (0, 0, self.now.best);
        let changed = grid.slide(direction, events, |made| {
            points += made.value();
            merges += 1;
            best = best.max(made);
        });
        if !changed {
            return Err(ActionError::BlockedSlide);
        }
        self.before = Some(self.now);
        let now = &mut self.now;
        grid.spawn(&mut self.rng, events, draw_tile);
        (now.grid, now.drawn, now.best) = (grid, self.rng.drawn(), best);
        now.score += i64::from(points);
        now.moves += 1;
        now.merging_run = if merges > 0 { now.merging_run + 1 } else { 0 };
        if merges > 0 {
            self.celebrate(points, merges, events);
        }
        if self.setup.ends_at_target && self.reached_target() {
            self.status = Status::Won;
        } else if grid.is_stuck() || Some(self.now.moves) == self.setup.move_limit {
            self.status = Status::Lost;
        }
        if self.status != Status::Playing {
            events.emit(|| Event::Ended(self.status));
        }
        Ok(())
    }

    fn celebrate(&mut self, points: u32, merges: u32, events: &mut Events) {
        events.emit(|| Event::Scored(points));
        if merges >= STREAK_MERGES_AT_ONCE || self.now.merging_run.is_multiple_of(STREAK_LENGTH) {
            events.emit(|| Event::Streak);
        }
        if self.now.best > self.highest_fired {
            self.highest_fired = self.now.best;
            events.emit(|| Event::Fired(self.highest_fired));
            if self.highest_fired == self.target() {
                events.emit(|| Event::TargetReached);
            }
        }
    }

    fn undo(&mut self, events: &mut Events) -> Result<(), ActionError> {
        if self.undos_left == 0 {
            return Err(if self.setup.undos == 0 { ActionError::ModeHasNoUndo } else { ActionError::NoUndos });
        }
        self.now = self.before.take().ok_or(ActionError::NothingToUndo)?;
        self.rng.rewind(self.now.drawn);
        self.undos_left -= 1;
        self.status = Status::Playing;
        events.emit(|| Event::Undone);
        Ok(())
    }
}

fn number(value: u32) -> Number {
    Number::from_power(value.ilog2() as u8)
}

fn draw_tile(rng: &mut Rng) -> Number {
    Number::from_power(if rng.below(10) == 0 { 2 } else { 1 })
}

impl Game for Merge {
    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<(), ActionError> {
        match (action, self.status) {
            (Action::Undo, Status::Playing | Status::Lost) => self.undo(events),
            (_, Status::Won | Status::Lost) => Err(ActionError::GameOver),
            (Action::Slide(direction), _) => self.slide(*direction, events),
            (Action::Hint, _) if !self.setup.has_hints => Err(ActionError::ModeHasNoHint),
            (Action::Hint, _) => {
                self.hinted = true;
                Ok(())
            }
            _ => Err(ActionError::WrongGame),
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn moves(&self) -> u32 {
        self.now.moves
    }

    fn score(&self) -> i64 {
        self.now.score
    }

    fn faces(&self) -> Vec<Option<Face>> {
        self.grid().contents().iter().map(|tile| tile.map(Face::Number)).collect()
    }

    fn hinted(&self) -> bool {
        self.hinted
    }
}
