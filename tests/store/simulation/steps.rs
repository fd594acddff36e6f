use wordkiln::engine::{Day, Mode, Rng};

use crate::support::{Fault, MINUTE_MS, Skill};

pub const DEVICES: usize = 3;

/// What one device, or the world, does next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The player's own game, to its end or for so many actions.
    Play(Mode, Skill, Option<usize>),
    /// The Daily of so many days ago, with Try again if it has a result.
    PlayArchive(Mode, i32, Skill, Option<usize>),
    EndEarly(Mode),
    /// Takes the last move of a lost Classic game back, with a hint or without, and plays on.
    UndoAndLose(bool),
    Export,
    /// One of the exports so far, counted from the latest.
    Import(usize, Signing),
    /// With a code from that device.
    Link(usize),
    MakeRecoveryCode,
    Recover,
    Unlink(usize),
    Rename,
    SetPosting(bool),
    ErasePosted,
    ClearHistory,
    Reload,
    Wipe,
    /// Catches up for so many turns, so that other steps fall in the middle of it.
    Work(u32),
    CatchUp,
    /// The same, while the server runs on an empty database.
    CatchUpWithEmptyServer,
    SetFault(Fault),
    /// For one call, after so many that work.
    FailOnce(usize, Fault),
    SetClockError(i64),
    LeaveRoom(Option<usize>),
    Pass(i64),
    /// The network mends, and every device catches up.
    Meet,
    Group(GroupStep),
    Owner(OwnerStep),
}

/// Groups and players are counted in the order of their making.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GroupStep {
    Start,
    Join(usize),
    Leave(usize),
    Remove(usize, u32),
    /// Only this Daily is to count.
    Count(usize, Mode),
    /// To one of the results that the device is shown, counted round. With no emoji, it takes a reaction back.
    React(usize, usize, Option<&'static str>),
    /// The same for a mend, with a win or with a game that stops short.
    Mend(usize, usize, bool),
    /// Reads every week, which stores those that have closed.
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnerStep {
    SetHidden(u32, bool),
    /// For so many milliseconds, in which nobody plays.
    HideFor(u32, i64),
    /// Counted from the latest.
    RemoveResult(u32),
    Prune,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signing {
    AsOffered,
    Always,
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.index(choices.len())]
}

impl Step {
    /// Most runs begin with devices that are linked, since that is where most can go wrong.
    pub fn opening(rng: &mut Rng) -> Vec<(usize, Self)> {
        [(0, Self::MakeRecoveryCode), (1, Self::Link(0)), (2, Self::Link(0))][..rng.index(4)].to_vec()
    }

    /// Two of them then give the day's pile up, so that there is something to mend.
    pub fn opening_with_group() -> Vec<(usize, Self)> {
        let joining =
            [GroupStep::Start, GroupStep::Join(0), GroupStep::Join(0)].map(Self::Group).into_iter().enumerate();
        let give_up = |device| [(device, Self::Play(Mode::StackDaily, Skill::Poor, None)), (device, Self::CatchUp)];
        joining.chain([0, 1].into_iter().flat_map(give_up)).collect()
    }

    /// The devices play more, and the days pass faster, so that a run covers several weeks.
    pub fn draw_with_groups(rng: &mut Rng) -> (usize, Self) {
        let (group, player) = (rng.index(2), rng.below(4));
        let daily = pick(&[Mode::WordDaily, Mode::WordDaily, Mode::MergeDaily, Mode::StackDaily], rng);
        let step = match rng.below(100) {
            0..16 => Self::Play(daily, pick(&[Skill::Good, Skill::Fair, Skill::Poor], rng), None),
            16..28 => Self::CatchUp,
            28..40 => Self::Pass(pick(&[1, 2, 2, 6], rng) * Day::MILLISECONDS / 2),
            40 => Self::Group(GroupStep::Start),
            41..46 => Self::Group(GroupStep::Join(group)),
            46..49 => Self::Group(GroupStep::Leave(group)),
            49..52 => Self::Group(GroupStep::Remove(group, player)),
            52..56 => Self::Group(GroupStep::Count(group, daily)),
            56..64 => Self::Group(GroupStep::Look),
            64..66 => Self::Owner(OwnerStep::SetHidden(player, rng.below(2) == 0)),
            66..68 => Self::Owner(OwnerStep::HideFor(player, pick(&[0, 1, 4], rng) * Day::MILLISECONDS)),
            68 => Self::Owner(OwnerStep::RemoveResult(player)),
            69..72 => Self::Owner(OwnerStep::Prune),
            72 => Self::Unlink(0),
            73..77 => Self::Group(GroupStep::React(group, rng.index(20), pick(&[Some("👏"), Some("🎉"), None], rng))),
            77..84 => Self::Group(GroupStep::Mend(group, rng.index(20), rng.below(4) > 0)),
            _ => return Self::draw(rng),
        };
        (rng.index(DEVICES), step)
    }

    pub fn draw(rng: &mut Rng) -> (usize, Self) {
        const FAULTS: [Fault; 4] =
            [Fault::NoConnection, Fault::LostAnswer, Fault::Refusal(503, "unavailable"), Fault::SignInPage];
        const CLOCK_ERRORS: [i64; 6] = [0, 0, 5 * MINUTE_MS, -90 * MINUTE_MS, Day::MILLISECONDS, -Day::MILLISECONDS];
        let daily = pick(&[Mode::WordDaily, Mode::WordDaily, Mode::MergeDaily, Mode::StackDaily], rng);
        let other = pick(&[Mode::MergeClassic, Mode::MergeClassic, Mode::WordPractice], rng);
        let skill = pick(&[Skill::Good, Skill::Fair, Skill::Poor], rng);
        let length = pick(&[None, None, None, Some(1), Some(20)], rng);
        let step = match rng.below(100) {
            0..17 => Self::Play(daily, skill, length),
            17..23 => Self::Play(other, skill, length),
            23..30 => Self::PlayArchive(daily, 1 + rng.below(2) as i32, skill, length),
            30 => Self::EndEarly(other),
            31 => Self::UndoAndLose(rng.below(2) == 0),
            32..36 => Self::Export,
            36..41 => Self::Import(rng.index(3), pick(&[Signing::AsOffered, Signing::Always], rng)),
            41..44 => Self::Link(rng.index(DEVICES)),
            44 => Self::MakeRecoveryCode,
            45..48 => Self::Recover,
            48 => pick(&[Self::Unlink(rng.index(DEVICES)), Self::ErasePosted], rng),
            49 => Self::Rename,
            50..53 => Self::SetPosting(rng.below(2) == 0),
            53..55 => Self::ClearHistory,
            55..58 => Self::Reload,
            58..60 => Self::Wipe,
            60..68 => Self::Work(1 + rng.below(8)),
            68..79 => Self::CatchUp,
            79 => Self::CatchUpWithEmptyServer,
            80..82 => Self::SetFault(pick(&FAULTS, rng)),
            82..84 => Self::SetFault(Fault::None),
            84..87 => Self::FailOnce(rng.index(4), pick(&FAULTS[..3], rng)),
            87..89 => Self::SetClockError(pick(&CLOCK_ERRORS, rng)),
            89..91 => Self::LeaveRoom(pick(&[None, None, Some(0), Some(300), Some(1_500)], rng)),
            91..97 => {
                Self::Pass(pick(&[15 * MINUTE_MS, Day::MILLISECONDS / 2, Day::MILLISECONDS, Day::MILLISECONDS], rng))
            }
            _ => Self::Meet,
        };
        (rng.index(DEVICES), step)
    }
}
