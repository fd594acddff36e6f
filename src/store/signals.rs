//! The part of Leptos's prelude that is not about views.

pub use reactive_graph::computed::Memo;
pub use reactive_graph::graph::untrack;
pub use reactive_graph::owner::{LocalStorage, StoredValue, expect_context, on_cleanup};
pub use reactive_graph::signal::{RwSignal, Trigger};
pub use reactive_graph::traits::*;
