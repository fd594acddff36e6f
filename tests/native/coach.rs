use wordkiln::bots::coach::{BUDGET, PackedBoard, SearchBoard, advise, player};
use wordkiln::bots::play;
use wordkiln::engine::text_board::numbers;
use wordkiln::engine::{AnyGame, Direction, Events, Mode, Rng, Start};

use crate::random;

#[test]
fn the_packed_board_agrees_with_the_engine_on_a_million_positions() {
    let mut rng = Rng::new(0, "packed");
    let (mut compared, mut handed_over, mut with_32768) = (0, 0, 0);
    while compared < 1_000_000 {
        let grid = random::board(4, 17, &mut rng);
        let values = || grid.tiles().map(|(_, tile)| tile.value());
        let Some(packed) = PackedBoard::of(&grid) else {
            assert!(values().sum::<u32>() > 65_000, "{grid:?}");
            handed_over += 1;
            continue;
        };
        assert_eq!(packed.grid(), grid);
        assert_eq!(packed.empty_cells().count_ones() as usize, 16 - values().count());
        for (direction, slid) in Direction::ALL.into_iter().zip(packed.slides()) {
            let mut expected = grid;
            expected.slide(direction, &mut Events::discarded(), |_| {});
            assert_eq!(slid.grid(), expected, "{direction:?} on {grid:?}");
        }
        let (looked_up, added_up) = (packed.worth(), grid.worth());
        assert!((looked_up - added_up).abs() <= 1.0 + added_up.abs() / 1e5, "{grid:?}");
        compared += 1;
        with_32768 += usize::from(values().any(|value| value == 32_768));
    }
    assert!(handed_over > 10_000 && with_32768 > 1_000, "{handed_over} handed over, {with_32768} with 32768");
}

#[test]
fn advice_is_legal_and_within_the_budget_on_any_board() {
    let mut rng = Rng::new(0, "advice");
    for side in [4, 5].repeat(1_000) {
        let (grid, budget) = (random::board(side, 20, &mut rng), 4 + rng.below(20_000));
        match advise(&grid, budget) {
            Some(advice) => assert!(grid.can_slide(advice.best) && advice.searched <= budget, "{grid:?}"),
            None => assert!(!Direction::ALL.iter().any(|&slide| grid.can_slide(slide)), "{grid:?}"),
        }
    }
}

#[test]
fn the_coach_sees_a_loss_coming_whatever_the_size_of_the_tiles() {
    // Left ends the game with either new tile. Up brings the two 8s together.
    for big in [1_024, 32_768, 131_072] {
        let grid = numbers(&format!(". 64 16 32 / 128 8 256 {big} / 8 16 32 8 / 512 128 256 64"));
        let advice = advise(&grid, BUDGET).unwrap();
        assert_eq!(advice.best, Direction::Up);
        assert!(advice.cost(Direction::Left) > 0.0 && advice.cost(Direction::Up) == 0.0);
    }
}

#[test]
fn even_on_a_hundredth_of_its_budget_the_coach_reaches_2048() {
    for seed in 1..=3 {
        let played = play(Start::new(Mode::MergeClassic, seed), None, |_| player(BUDGET / 100)).unwrap();
        assert!(matches!(played.game, AnyGame::Merge(merge) if merge.reached_target()), "seed {seed}");
    }
}
