//! What the three games share around their boards. All of it stands inside a `<GameProvider>`.

mod board;
mod challenge;
mod count_up;
mod end_card;
mod finale;
mod frame;
mod group;
mod hint;
mod input;
mod name_prompt;
mod new_game;
mod next_daily;
mod note;
mod par;
mod provider;
mod recovery_offer;
mod result_card;
mod standing;
mod streak_question;
mod tempo;
mod undo;

pub use board::{Board, BoardHandle, Pulse, centre, pulse, use_board};
pub use count_up::CountUp;
pub use end_card::EndCard;
pub use finale::{AfterFinale, Ending};
pub use frame::{GameFrame, GameHead};
pub use hint::use_hint_question;
pub use input::{Input, is_within, on_game_key, typed_letter, use_input};
pub use new_game::{NewGameButton, NewGameTool, use_go_to_mode};
pub use next_daily::{LeaveForToday, use_is_yesterdays};
pub use note::{Note, NoteLine, use_note};
pub use par::{AgainstPar, ParFigure, use_verdict};
pub use provider::GameProvider;
pub use result_card::{ResultCard, StreakFigure};
pub use tempo::use_tempo;
pub use undo::UndoTool;
