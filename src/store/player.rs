//! Who the player is on the leaderboard: a random key and a name, with no account.

use super::api::{self, Failure};
use super::vault;
use crate::formats::Player;
use crate::formats::envelope::to_json;
use crate::platform::random;
use crate::scores::Rename;

pub(super) const PLAYER: &str = "player";
const NAME_LIMIT: usize = 20;

pub fn known() -> Option<Player> {
    vault::read(PLAYER).filter(Player::has_valid_key)
}

/// Makes the player on first use.
pub fn get() -> Player {
    known().unwrap_or_else(|| {
        let key = (0..4).map(|_| format!("{:016x}", random::word())).collect();
        let player = Player { key, name: guest_name(), id: None, renamed: false };
        vault::set_aside(PLAYER);
        vault::write(PLAYER, &player);
        player
    })
}

pub(super) fn guest_name() -> String {
    format!("Guest{:04}", random::word() % 10_000)
}

pub(super) fn change(edit: &dyn Fn(&mut Player)) {
    let mut player = get();
    edit(&mut player);
    vault::write(PLAYER, &player);
}

/// Gives the reason if the name is refused. With the server away the name is kept, and sent with the next post.
pub async fn rename(name: &str) -> Result<(), String> {
    let name = name.trim();
    // The server counts characters as people see them; this only spares it the hopeless.
    let length = name.chars().count();
    let is_too_long = if name.is_ascii() { length > NAME_LIMIT } else { length > NAME_LIMIT * 4 };
    if name.is_empty() || is_too_long {
        return Err(format!("A name has 1 to {NAME_LIMIT} characters."));
    }
    get();
    let is_heard = match send_name(name).await {
        Err(Failure::Refused(problem)) if problem.code != "unknown_player" => return Err(problem.message),
        outcome => outcome.is_ok(),
    };
    change(&|player| (player.name, player.renamed) = (name.to_owned(), !is_heard));
    Ok(())
}

pub(super) async fn send_name(name: &str) -> Result<Vec<u8>, Failure> {
    api::call("PATCH", "me", Some(&to_json(&Rename { name: name.to_owned() }))).await
}

/// Erases the player and their rows from the server. The games on this device stay.
pub async fn leave_leaderboards() -> Result<(), Failure> {
    get();
    api::call("DELETE", "me", None).await?;
    ["post:", "receipt:"].into_iter().for_each(vault::remove_all);
    change(&|player| player.id = None);
    Ok(())
}
