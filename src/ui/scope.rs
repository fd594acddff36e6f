//! Timers, listeners and effects that end with the view that made them.

use std::any::Any;
use std::rc::Rc;

use leptos::prelude::*;

use crate::engine::Event;
use crate::platform::listener::Listener;
use crate::platform::timer::Timer;
use crate::store::table;

/// Holds one thing that cancels itself when dropped, such as a timer or a worker, until it is replaced or the
/// view goes.
#[derive(Clone, Copy)]
pub struct Holder(StoredValue<Option<Box<dyn Any>>, LocalStorage>);

impl Holder {
    pub fn new() -> Self {
        let holder = Self(StoredValue::new_local(None));
        on_cleanup(move || holder.release());
        holder
    }

    pub fn hold(self, thing: impl Any) {
        self.replace(Some(Box::new(thing)));
    }

    pub fn release(self) {
        self.replace(None);
    }

    fn replace(self, thing: Option<Box<dyn Any>>) {
        self.0.try_update_value(|held| std::mem::replace(held, thing));
    }

    pub fn after(self, ms: u32, callback: impl FnMut() + 'static) {
        self.hold(Timer::new(ms, Box::new(callback)));
    }
}

/// Runs now, and again whenever what it read changes.
pub fn watch(effect: impl Fn() + 'static) {
    fn erased(effect: Box<dyn Fn()>) {
        Holder::new().hold(RenderEffect::new(move |_| effect()));
    }
    erased(Box::new(effect));
}

pub fn on_window(name: &'static str, callback: impl FnMut(web_sys::Event) + 'static) {
    Holder::new().hold(Listener::on_window(name, Box::new(callback)));
}

/// Hears the events of each action at the table.
pub fn on_events(hearer: impl Fn(&[Event]) + 'static) {
    Holder::new().hold(table::subscribe(Rc::new(hearer)));
}
