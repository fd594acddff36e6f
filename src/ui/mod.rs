//! The router, the screens, the boards and their widgets. It reads the store, and sends it actions.

mod appearance;
mod feedback;
mod frame;
mod games;
mod merge;
mod play;
mod router;
mod scope;
mod screens;
mod sliding;
mod stack;
mod widgets;
mod word;

use crate::platform::page;
use crate::store;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        // The page's own script puts up a readable note, since nothing of ours can be trusted to run now.
        page::set_root_attribute("data-crashed", Some(""));
        web_sys::console::error_1(&panic.to_string().into());
    }));
    leptos::mount::mount_to_body(|| {
        store::start();
        appearance::follow_settings();
        feedback::start();
        frame::frame()
    });
    if let Some(shell) = page::find("#shell") {
        shell.remove();
    }
    page::dispatch("wordkiln:ready");
}
