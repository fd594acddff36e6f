use leptos::prelude::*;

use super::dailies::Dailies;
use super::dictionary::DictionaryLoader;
use super::history::History;
use super::news::News;
use super::online::{Account, Api, Friends, Identity, Outbox, Owner};
use super::pars::Pars;
use super::samples::SampleGames;
use super::storage::{Saves, Storage, Stored};
use super::today::Today;
use crate::formats::{Group, Settings, UiState};

/// Each part is handed the parts that it needs, so this is also the order in which they depend on each other.
#[derive(Clone, Copy)]
pub struct Store {
    pub storage: Storage,
    pub saves: Saves,
    pub today: Today,
    pub news: News,
    pub settings: Stored<Settings>,
    pub ui_state: Stored<UiState>,
    pub dictionary: DictionaryLoader,
    pub dailies: Dailies,
    pub pars: Pars,
    pub samples: SampleGames,
    pub history: History,
    pub api: Api,
    pub identity: Identity,
    pub account: Account,
    pub friends: Friends,
    pub outbox: Outbox,
    pub owner: Owner,
    /// Notified after an import or a sync, which may have replaced the game on the screen.
    pub imported: Trigger,
}

impl Store {
    pub fn new() -> Self {
        let storage = Storage::new();
        let saves = Saves::new(storage);
        let today = Today::new();
        let news = News::new();
        let settings = Stored::new(storage, Group::Settings);
        let ui_state = Stored::new(storage, Group::UiState);
        let dictionary = DictionaryLoader::new();
        let dailies = Dailies::new(storage, saves, today);
        let pars = Pars::new(storage);
        let samples = SampleGames::new(storage);
        let history = History::new(storage, saves, dailies, samples);
        let api = Api::new();
        let identity = Identity::new(storage, api, news);
        let friends = Friends::new(storage, identity);
        let outbox = Outbox::new(storage, settings, identity, news);
        Self {
            storage,
            saves,
            today,
            news,
            settings,
            ui_state,
            dictionary,
            dailies,
            pars,
            samples,
            history,
            api,
            identity,
            account: Account::new(storage, api, identity),
            friends,
            outbox,
            owner: Owner::new(api),
            imported: Trigger::new(),
        }
    }
}

pub fn use_store() -> Store {
    expect_context()
}
