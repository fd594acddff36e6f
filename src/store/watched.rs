use std::cell::RefCell;

use leptos::prelude::*;

/// A signal for a `thread_local!`: it belongs to no view, so it is never disposed, and its value need not be `Send`.
#[derive(Default)]
pub struct Watched<T> {
    value: RefCell<T>,
    changed: ArcTrigger,
}

impl<T: Clone> Watched<T> {
    pub fn get(&self) -> T {
        self.changed.track();
        self.value.borrow().clone()
    }

    /// Wakes the readers, and says so, only if the value differs.
    pub fn set(&self, value: T) -> bool
    where
        T: PartialEq,
    {
        let differs = self.value.replace(value) != *self.value.borrow();
        if differs {
            self.changed.notify();
        }
        differs
    }
}
