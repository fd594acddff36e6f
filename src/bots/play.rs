use crate::engine::words::Dictionary;
use crate::engine::{Action, AnyGame, Events, Record, RecordError, Start, Status};

/// A bot stops here, because a good player need never lose on the big board. It is the longest log that is ranked.
const MOST_ACTIONS: usize = 250_000;

/// Chooses the actions of one game. `None` leaves the game as it stands.
pub type Strategy = Box<dyn FnMut(&AnyGame) -> Option<Action>>;

/// Makes the player for a game, given its start.
pub(super) type NewPlayer = fn(&AnyGame) -> Strategy;

/// A game that a bot played, and where it ended.
pub struct Played {
    pub record: Record,
    pub game: AnyGame,
}

/// Plays a game through the ordinary rules, so a bot can do nothing that a person could not.
pub fn play(
    start: Start,
    dictionary: Option<&Dictionary>,
    new_player: impl FnOnce(&AnyGame) -> Strategy,
) -> Result<Played, RecordError> {
    let mut record = Record::from(start);
    let mut game = record.start(dictionary)?;
    let mut player = new_player(&game);
    for position in 1..=MOST_ACTIONS {
        let Some(action) = (game.status() == Status::Playing).then(|| player(&game)).flatten() else { break };
        game.apply(&action, &mut Events::discarded())
            .map_err(|reason| RecordError::IllegalAction { position, reason })?;
        record.log += &action.to_string();
    }
    Ok(Played { record, game })
}
