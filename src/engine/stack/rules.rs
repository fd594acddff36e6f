use crate::engine::StackRules;
use crate::engine::rules::numbered;

/// What differs between Stack's rules versions, beside the word list.
#[derive(Clone, Copy, Debug)]
pub(super) struct RuleSet {
    pub undos: u8,
    pub has_lamp: bool,
    /// With this many tiles or fewer, the pile spreads out.
    pub spreads_at: usize,
    /// Otherwise every large pile is the pyramid.
    pub draws_layout: bool,
    pub swap_may_repeat: bool,
    pub shuffles_when_spread: bool,
}

impl RuleSet {
    pub fn of(version: u32) -> Self {
        match numbered(version) {
            StackRules::V1 => Self {
                undos: 0,
                has_lamp: false,
                spreads_at: 10,
                draws_layout: false,
                swap_may_repeat: true,
                shuffles_when_spread: true,
            },
            StackRules::V2 => Self {
                undos: 3,
                has_lamp: true,
                spreads_at: 15,
                draws_layout: true,
                swap_may_repeat: false,
                shuffles_when_spread: false,
            },
        }
    }
}
