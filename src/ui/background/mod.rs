//! Work that goes on beside the screen: catching up with the server, downloads, and the worker's jobs.

mod catch_up;
mod chunk;
mod dictionary;
mod jobs;
mod languages;
mod par_search;

pub use catch_up::{CatchUp, use_catch_up};
pub(crate) use chunk::in_chunk;
pub use dictionary::{DictionaryLoader, Download, define, use_dictionary_loader};
pub use jobs::{Importer, JobRunner, no_worker};
pub use languages::{load_catalogue, load_word_list};
pub use par_search::find_pars;
