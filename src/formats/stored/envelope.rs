//! Every stored value is `{"v": version, "data": …}`, and stands alone.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// Rewrites the JSON of one value, given its key, into the next version's form.
pub type Migration = fn(key: &str, data: &str) -> Option<String>;

/// Step `i` takes version `i + 1` to the next. A change of format adds a step here, and a fixture under `tests/`.
const MIGRATIONS: &[Migration] = &[];

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    v: u32,
    data: T,
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The JSON to store for a value.
pub fn seal(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(&Envelope { v: MIGRATIONS.len() as u32 + 1, data: value }).unwrap_or_default()
}

/// `None` for a value that is damaged, or from a newer release.
pub fn open<T: DeserializeOwned>(key: &str, stored: &str) -> Option<T> {
    serde_json::from_str(&upgraded(key, stored, MIGRATIONS)?).ok()
}

fn upgraded(key: &str, stored: &str, migrations: &[Migration]) -> Option<String> {
    let Envelope::<&RawValue> { v, data } = serde_json::from_str(stored).ok()?;
    let steps = migrations.get(v.checked_sub(1)? as usize..)?;
    steps.iter().try_fold(data.get().to_owned(), |data, step| step(key, &data))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_takes_the_steps_after_its_own_version() {
        let steps: [Migration; 2] =
            [|_, data| Some(format!("[{data}]")), |key, data| Some(format!("{{\"{key}\":{data}}}"))];
        let upgrade = |version| upgraded("k", &format!("{{\"v\":{version},\"data\":7}}"), &steps);
        assert_eq!(upgrade(1).as_deref(), Some("{\"k\":[7]}"));
        assert_eq!(upgrade(2).as_deref(), Some("{\"k\":7}"));
        assert_eq!(upgrade(3).as_deref(), Some("7"));
        assert_eq!((upgrade(0), upgrade(4)), (None, None));
    }

    #[test]
    fn only_a_whole_value_of_a_known_version_opens() {
        assert_eq!(open::<u8>("k", seal(&7).get()), Some(7));
        for stored in ["{", "", "7", "{\"v\":2,\"data\":7}", "{\"v\":1,\"data\":\"seven\"}"] {
            assert_eq!(open::<u8>("k", stored), None, "{stored}");
        }
    }
}
