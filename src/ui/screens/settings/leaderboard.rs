use leptos::prelude::*;

use super::preferences::SettingSwitch;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Button, NameForm, Outcome, Panel, Question, dispatch_once, outcome_of, use_confirm};

#[component]
pub fn LeaderboardPanel() -> impl IntoView {
    let (store, confirm) = (use_store(), use_confirm());
    let erasing = Action::new_local(move |()| store.account.erase_from_server());
    let leave = move || dispatch_once(erasing, ());
    let ask = move || {
        let mut text = t!("Your name, your posted results, your codes and your places in groups are erased from the \
            server, and posting is turned off. The games on this device stay.")
        .to_owned();
        if store.account.state().syncs {
            text = format!("{text} {}", t!("Your other devices are unlinked, and stop posting too."));
        }
        confirm.ask(Question { title: t!("Leave the leaderboards?"), text, yes: t!("Erase results") }, leave);
    };
    view! {
        <Panel heading=t!("Leaderboard")>
            <NameForm />
            <SettingSwitch
                name=t!("Post my results")
                help=t!("Finished ranked games go on the leaderboards.")
                field=|settings| &mut settings.post
            />
            <Button small=true on_press=ask>{t!("Erase my posted results")}</Button>
            <Outcome text=outcome_of(erasing, |_| t!("Your results have been erased from the leaderboards, and posting is off.")) />
        </Panel>
    }
}
