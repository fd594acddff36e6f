use std::num::NonZeroU8;

/// A Merge tile, kept as its power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(NonZeroU8);

impl Number {
    /// 2 to the given power; there is no tile 1, so 0 gives 2 too.
    pub fn from_power(power: u8) -> Self {
        Self(NonZeroU8::new(power).unwrap_or(NonZeroU8::MIN))
    }

    pub fn from_value(value: u32) -> Option<Self> {
        NonZeroU8::new(value.trailing_zeros() as u8).filter(|_| value.is_power_of_two()).map(Self)
    }

    pub fn power(self) -> u8 {
        self.0.get()
    }

    pub fn value(self) -> u32 {
        1 << self.power()
    }

    pub fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}
