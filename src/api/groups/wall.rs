//! A week's wall: a tile for each member's first Daily of a day.

use super::points::{DAYS_THAT_COUNT, MemberWeek};
use crate::api::{Wall, WallTile};

/// Each member has five places waiting, and adds one for a sixth or a seventh day.
pub fn wall(lines: &[MemberWeek], mended_by: impl Fn(u64) -> Option<String>) -> Wall {
    let tile = |line: &MemberWeek, weekday| {
        let first = line.games.iter().filter(|game| game.weekday == weekday).min_by_key(|game| game.id)?;
        let (player, result) = (line.person.public_id.clone(), first.id);
        Some(WallTile { player, result, cracked: !first.is_cleared, mended_by: mended_by(result) })
    };
    let tile = &tile;
    let mut tiles: Vec<_> = lines.iter().flat_map(|line| (0..7).filter_map(move |day| tile(line, day))).collect();
    tiles.sort_by_key(|tile| tile.result);
    let places = lines.iter().map(|line| DAYS_THAT_COUNT.max(line.days_played().count_ones() as usize)).sum();
    Wall { places, tiles }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::groups::text_week::week;
    use crate::engine::Mode;

    #[test]
    fn it_is_whole_only_when_all_have_played_five_days() {
        let counts = |lines| {
            let Wall { places, tiles } = wall(&week(Mode::WordDaily, lines), |_| None);
            (tiles.len(), places)
        };
        assert_eq!(counts(&["1X", "."]), (2, 10));
        assert_eq!(counts(&["1234561", "1234"]), (11, 12));
        assert_eq!(counts(&["123456", "X.XXX.X"]), (11, 11));
    }

    #[test]
    fn a_day_fires_only_its_first_result() {
        let mut lines = week(Mode::WordDaily, &[".X"]);
        let mut second = week(Mode::StackDaily, &[".9"])[0].games[0].clone();
        second.id += 1;
        lines[0].games.insert(0, second);
        let tile = WallTile { player: "0".into(), result: 100, cracked: true, mended_by: Some("7".into()) };
        assert_eq!(wall(&lines, |result| (result == 100).then(|| "7".into())).tiles, [tile]);
    }
}
