use leptos::prelude::*;

use super::data::DataPanel;
use super::language::LanguagePanel;
use super::leaderboard::LeaderboardPanel;
use super::preferences::{FeelPanel, LookPanel};
use crate::links::{DevicesLink, Screen};
use crate::locale::t;
use crate::platform::page;
use crate::store::use_store;
use crate::ui::components::{ButtonLink, Link, Page, Panel};
use crate::ui::hooks::{Tab, use_screen};

#[component]
pub fn Settings() -> impl IntoView {
    use_screen(t!("Settings"), Some(Tab::Settings));
    view! {
        <Page class="settings" heading=t!("Settings")>
            <div class="panels">
                <LookPanel />
                <LanguagePanel />
                <FeelPanel />
                {use_store().account.has_network().then(|| view! {
                    <LeaderboardPanel />
                    <Panel heading=t!("Your devices")>
                        <p>{t!("Keep one streak on your phone and your laptop, or get it back with a recovery code.")}</p>
                        <ButtonLink small=true to=Screen::Devices(DevicesLink::AddDevice)>{t!("Link or recover")}</ButtonLink>
                    </Panel>
                })}
                <DataPanel />
                <Credits />
            </div>
        </Page>
    }
}

#[component]
fn Credits() -> impl IntoView {
    view! {
        <Panel heading=t!("Credits")>
            <p class="fine-print">
                {t!("Word lists from SCOWL, by Kevin Atkinson, and FrequencyWords, by Hermit Dave (CC BY-SA 4.0). \
                 Definitions from WordNet 3.0, © Princeton University. Set in \
                Young Serif, by Bastien Sozeau, and Hanken Grotesk, by Alfredo Marco Pradil, both under the SIL Open \
                Font License. Wordkiln is free software under the MIT licence.")}
            </p>
            <div class="links">
                <a href=page::asset("licences") download="wordkiln-licences.txt">{t!("Download the licences")}</a>
                <Link to=Screen::Selftest>{t!("Selftest")}</Link>
            </div>
        </Panel>
    }
}
