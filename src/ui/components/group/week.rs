use leptos::prelude::*;

use crate::api::{MemberResult, WallTile, Week};
use crate::engine::Day;
use crate::formats::Performance;
use crate::store::{CallError, use_store};
use crate::tiles::{Glaze, PlayerMark, arranged, deal_glazes};
use crate::ui::hooks::on_coming_back;

/// A group's week. It is fetched again when one of the player's posts or mends is answered, or the page comes back.
pub fn use_week(id: String, day: Day) -> LocalResource<Result<Week, CallError>> {
    let store = use_store();
    let unsent_mends = Memo::new(move |_| store.account.state().unsent_mends.len());
    let week = LocalResource::new(move || {
        store.outbox.track_answers();
        unsent_mends.track();
        let id = id.clone();
        async move { store.account.week(&id, day).await }
    });
    on_coming_back(move || week.refetch());
    week
}

/// `None` for a loss.
pub fn game_result(result: &MemberResult) -> Option<Performance> {
    match (result.guesses, result.moves, result.score) {
        (Some(guesses), Some(moves), _) => Some(Performance::Solved { guesses, moves }),
        (_, Some(moves), _) => Some(Performance::Moves(moves)),
        (_, _, score) => score.map(Performance::Score),
    }
}

/// Each member's glaze in this group.
pub struct Glazes(Vec<(String, Glaze)>);

impl Glazes {
    pub fn of(week: &Week) -> Self {
        Self(deal_glazes(week.members.iter().map(|member| member.player.clone()).collect()))
    }

    /// The wall's tiles, in the order of its places.
    pub fn on_wall(week: &Week) -> Vec<(Glaze, &WallTile)> {
        let glazes = Self::of(week);
        arranged(week.wall.tiles.iter().map(|tile| (glazes.get(&tile.player), tile)).collect())
    }

    pub fn get(&self, player: &str) -> Glaze {
        self.0.iter().find(|(id, _)| id == player).map_or(PlayerMark::of(player).glaze, |&(_, glaze)| glaze)
    }
}
