//! The player and their friends, from two sides.

use super::choices::Choices;
use super::report::ImportReport;
use crate::formats::{Friend, MOST_FRIENDS, Player, check_name};

/// The player whom the device becomes, if that changes anything.
pub fn combine_players(
    ours: Option<&Player>,
    theirs: Option<&Player>,
    choices: &Choices,
    report: &mut ImportReport,
) -> Option<Player> {
    let theirs = theirs?.clone().with_printable_name();
    let Some(ours) = ours.filter(|ours| ours.is_same_as(&theirs)) else {
        let name = check_name(&theirs.name).unwrap_or("Guest".to_owned());
        report.other_player = Some(name.clone());
        return choices.sign_in.then_some(Player { name, ..theirs });
    };
    // A name that was never sent is news only if it takes the place of the one that stands now.
    let is_newer = theirs.named_at > ours.named_at
        && (!theirs.renamed || theirs.id.is_none() || theirs.former_name.as_ref() == Some(&ours.name));
    let name = check_name(&theirs.name).ok().filter(|name| is_newer && *name != ours.name)?;
    report.newer_name = Some(name.clone());
    let mut player = ours.clone();
    player.rename(&name, theirs.named_at);
    // Sending a name that the server has had could bring it back over a later one.
    if !theirs.renamed && theirs.id.is_some() {
        player.settle_name(name);
    }
    choices.take_name.then_some(player)
}

/// Those of theirs that are to be added.
pub fn new_friends(
    ours: &[Friend],
    theirs: &[Friend],
    player: Option<&Player>,
    report: &mut ImportReport,
) -> Vec<Friend> {
    let own_id = player.and_then(|player| player.id.as_deref());
    let mut added: Vec<Friend> = Vec::new();
    for friend in theirs.iter().filter(|friend| Friend::is_id(&friend.id) && Some(friend.id.as_str()) != own_id) {
        if ours.iter().chain(&added).any(|known| known.id == friend.id) {
            continue;
        } else if ours.len() + added.len() < MOST_FRIENDS {
            let name = friend.name.as_deref().and_then(|name| check_name(name).ok());
            added.push(Friend { id: friend.id.clone(), name });
        } else {
            report.friends_left_out += 1;
        }
    }
    report.friends = added.len() as u32;
    added
}
