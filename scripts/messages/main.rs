//! Keeps `assets/locales/*.po` in line with the messages in the source. `scripts/catalogues` runs it.

mod faults;
#[path = "../../src/locale/key.rs"]
mod key;
#[path = "../../src/locale/po.rs"]
#[expect(dead_code, reason = "the build and the server compile catalogues, and this tool does not")]
mod po;
mod source;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use polib::catalog::Catalog;
use polib::message::Message;
use polib::po_file;

use faults::faults;
use source::English;

const NEW_CATALOGUE: &str = r#"msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Language: CODE\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"#;

fn root() -> Result<PathBuf> {
    Ok(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?)
}

/// With languages' codes it works on those alone, and makes a catalogue for one that has none.
fn main() -> Result<()> {
    let mut paths = Vec::new();
    for code in env::args().skip(1) {
        let path = root()?.join(format!("assets/locales/{code}.po"));
        if !path.exists() {
            fs::write(&path, NEW_CATALOGUE.replace("CODE", &code))?;
        }
        paths.push(path);
    }
    let messages = source::messages(&root()?)?;
    let mut count = 0;
    for path in if paths.is_empty() { catalogues()? } else { paths } {
        let catalogue = updated(&read(&path)?, &messages);
        po_file::write_to_file(&catalogue, &path)?;
        for fault in faults(&catalogue, &catalogue) {
            println!("{}: {fault}", path.strip_prefix(root()?)?.display());
            count += 1;
        }
    }
    ensure!(count == 0, "{count} messages need work");
    Ok(())
}

fn catalogues() -> Result<Vec<PathBuf>> {
    Ok(glob::glob(&root()?.join("assets/locales/*.po").to_string_lossy())?.collect::<Result<_, _>>()?)
}

fn read(path: &Path) -> Result<Catalog> {
    po::parse(&fs::read_to_string(path)?).with_context(|| format!("cannot read {}", path.display()))
}

/// The source's messages in the source's order, each with the translation that it had.
fn updated(old: &Catalog, messages: &[(English, Vec<String>)]) -> Catalog {
    let mut catalogue = Catalog::new(old.metadata.clone());
    catalogue.preheader.clone_from(&old.preheader);
    for (English { context, text, plural }, files) in messages {
        let known = old.find_message(context.as_deref(), text, plural.as_deref());
        let mut forms = known.map(po::forms).unwrap_or_default();
        forms.resize(old.metadata.plural_rules.nplurals, String::new());
        let mut message = if plural.is_some() { Message::build_plural() } else { Message::build_singular() };
        match plural {
            Some(plural) => message.with_msgid_plural(plural.clone()).with_msgstr_plural(forms),
            None => message.with_msgstr(forms.swap_remove(0)),
        };
        if let Some(known) = known {
            message.with_translator_comments(known.translator_comments().to_owned()).with_flags(known.flags().clone());
        }
        message.with_msgctxt(context.clone().unwrap_or_default()).with_msgid(text.clone());
        catalogue.append_or_update(message.with_source(files.join("\n")).done());
    }
    catalogue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_catalogue_translates_all_of_the_source_and_no_more() {
        let messages = source::messages(&root().unwrap()).unwrap();
        assert!(messages.len() > 500 && catalogues().unwrap().len() >= 4);
        for path in catalogues().unwrap() {
            let catalogue = read(&path).unwrap();
            assert_eq!(faults(&catalogue, &updated(&catalogue, &messages)), [""; 0], "{}", path.display());
        }
    }
}
