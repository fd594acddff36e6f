//! What a chat shows for one link.

use super::game::{GameLink, ReplayLink};
use super::group_texts::turnout;
use super::screen::Screen;
use crate::api::Invitation;
use crate::engine::Language;
use crate::formats::{Challenge, isolated, title_of};
use crate::locale::t;

#[derive(Debug, PartialEq)]
pub struct LinkPreview {
    pub title: String,
    pub description: String,
}

impl LinkPreview {
    /// That of the link's game, or of whoever shared its invite.
    pub fn language(screen: &Screen) -> Language {
        match screen {
            Screen::Play(GameLink::Seeded { record, .. }) | Screen::Replay(ReplayLink { record, .. }) => record.lang,
            Screen::Answer(reply) => reply.record.lang,
            Screen::Join(invite) => invite.lang,
            _ => Language::English,
        }
    }

    /// It leaves out the sender's name, which nobody has checked, and which could spell the answer.
    pub fn of(screen: &Screen) -> Option<Self> {
        let (title, description) = match screen {
            Screen::Play(GameLink::Seeded { record, .. }) if record.mode.is_custom() => {
                (t!("A word has been hidden for you").to_owned(), t!("Slide the tiles, and find it."))
            }
            Screen::Play(GameLink::Seeded { record, to_beat: Some(Challenge { result: Some(result), .. }) }) => (
                t!("Can you beat {result} in {game}?", result = result.in_a_sentence(), game = title_of(record)),
                t!("You get the very same tiles."),
            ),
            Screen::Play(GameLink::Seeded { record, .. }) => {
                (format!("Wordkiln · {}", title_of(record)), t!("The same tiles for everyone. How will you do?"))
            }
            Screen::Replay(ReplayLink { record, .. }) => {
                (t!("A replay of {game}", game = title_of(record)), t!("Watch this game, move by move."))
            }
            Screen::Answer(reply) => {
                (t!("An answer to your challenge in {game}", game = title_of(&reply.record)), t!("See who did better."))
            }
            _ => return None,
        };
        Some(Self { title, description: description.to_owned() })
    }

    pub fn of_group(Invitation { name, members, played, .. }: &Invitation) -> Self {
        Self {
            title: format!("{} · Wordkiln", isolated(name)),
            description: turnout(*played as usize, *members as usize),
        }
    }
}
