use super::vault;
use crate::formats::{Habits, Settings};

pub(super) const SETTINGS: &str = "settings";
const HABITS: &str = "habits";

pub fn get() -> Settings {
    vault::read(SETTINGS).unwrap_or_else(|| match vault::raw(SETTINGS) {
        // As the page's boot script does with a value that it cannot read.
        Some(_) => Settings { theme: "device".to_owned(), ..Settings::default() },
        None => Settings::default(),
    })
}

pub fn change(edit: &dyn Fn(&mut Settings)) {
    let mut settings = get();
    edit(&mut settings);
    vault::write(SETTINGS, &settings);
    super::outbox::deliver_in(0);
}

pub fn habits() -> Habits {
    vault::read(HABITS).unwrap_or_default()
}

pub fn remember(edit: &dyn Fn(&mut Habits)) {
    let before = habits();
    let mut habits = before.clone();
    edit(&mut habits);
    if habits != before {
        vault::write(HABITS, &habits);
    }
}
