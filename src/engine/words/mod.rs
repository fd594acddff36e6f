//! Word lists.

#[derive(Clone, Debug)]
pub struct Dictionary;
