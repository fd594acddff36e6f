//! How much each caller may do.

pub mod meters;
pub mod queues;
