//! What is wrong with a catalogue.

use std::collections::{BTreeMap, BTreeSet};

use polib::catalog::Catalog;
use polib::message::MessageView;

use crate::key::key_of;
use crate::po::{forms, id_of};

/// `updated` is `catalogue`, brought into line with the source.
pub fn faults(catalogue: &Catalog, updated: &Catalog) -> Vec<String> {
    let mut keys = BTreeMap::new();
    let mut faults = Vec::new();
    for message in updated.messages() {
        let id = id_of(message);
        faults.extend(fault_in(message).map(|fault| format!("{id:?} {fault}")));
        faults.extend(keys.insert(key_of(&id), id.clone()).map(|other| format!("{id:?} has the key of {other:?}")));
    }
    let unused = catalogue.messages().map(id_of).filter(|id| keys.get(&key_of(id)) != Some(id));
    faults.extend(unused.map(|id| format!("{id:?} is not used")));
    faults
}

fn fault_in(message: &dyn MessageView) -> Option<&'static str> {
    let english = placeholders(message.msgid_plural().unwrap_or(message.msgid()));
    // A plural's form may spell its number out.
    let may_be_left_out = |name: &&str| message.is_plural() && *name == "count";
    let fits = |form: &String| {
        let own = placeholders(form);
        own.difference(&english).chain(english.difference(&own)).all(may_be_left_out)
    };
    match forms(message) {
        forms if message.is_fuzzy() || forms.iter().any(String::is_empty) => Some("is not translated"),
        forms if !forms.iter().all(fits) => Some("has other placeholders than its English"),
        _ => None,
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap_or(rest)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n";

    fn catalogue(entries: &[(&str, &str)]) -> Catalog {
        let entries = entries.iter().map(|(id, text)| format!("\nmsgid {id:?}\nmsgstr {text:?}\n"));
        crate::po::parse(&format!("{HEADER}{}", entries.collect::<String>())).unwrap()
    }

    #[test]
    fn each_kind_of_fault_is_named() {
        let updated = catalogue(&[("Hello, {name}", "Hola, {nombre}"), ("New", ""), ("Play {game}", "Jugar a {game}")]);
        assert_eq!(
            faults(&catalogue(&[("Old", "Viejo"), ("Play {game}", "Jugar a {game}")]), &updated),
            [
                r#""Hello, {name}" has other placeholders than its English"#,
                r#""New" is not translated"#,
                r#""Old" is not used"#
            ]
        );
    }
}
