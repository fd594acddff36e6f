//! Reading the address.

use leptos::prelude::*;
use leptos_router::hooks::{use_query, use_url};
use leptos_router::params::{Params, ParamsError, ParamsMap};

use crate::links::{Address, FromQuery, LinkError, Parameters};

impl Params for Parameters {
    fn from_map(map: &ParamsMap) -> Result<Self, ParamsError> {
        Ok(map.clone().into_iter().fold(Self::default(), |query, (name, value)| query.with(&name, value)))
    }
}

/// What the calling screen's address asks for. It follows changes of the query, and never names another screen.
pub fn use_link<T: FromQuery + PartialEq + Send + Sync + 'static>() -> Memo<Result<T, LinkError>> {
    let query = use_whole_query();
    Memo::new(move |_| T::from_query(&query()))
}

/// With the parameters that follow the `#`.
fn use_whole_query() -> impl Fn() -> Parameters + Send + Sync {
    let (query, url) = (use_query::<Parameters>(), use_url());
    move || query.get().unwrap_or_default().followed_by(Parameters::parse(url.read().hash()))
}

/// What the address bar shows.
pub(super) fn address_bar() -> Address {
    let location = location();
    let [path, search, hash] = [location.pathname(), location.search(), location.hash()].map(Result::unwrap_or_default);
    Address::of(&path, &search, &hash)
}
