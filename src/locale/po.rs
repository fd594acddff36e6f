//! Reads gettext's PO files. The server and the build's tools include this file, and the app gets only its result.

use polib::catalog::Catalog;
use polib::message::MessageView;
use polib::po_file::{POParseError, parse_from_reader};

use super::key::{AFTER_CONTEXT, key_of};

/// Editors begin a file with a byte-order mark or a bare `#`, and polib takes neither.
pub fn parse(po: &str) -> Result<Catalog, POParseError> {
    parse_from_reader(
        po.trim_start_matches('\u{feff}').trim_start_matches("#\r\n").trim_start_matches("#\n").as_bytes(),
    )
}

/// Each translated message's forms, in the order of their keys.
pub fn compile(po: &str) -> Result<Vec<(u32, Vec<String>)>, POParseError> {
    let catalogue = parse(po)?;
    let translated = catalogue.messages().filter(|message| message.is_translated());
    let mut messages: Vec<_> = translated.map(|message| (key_of(&id_of(message)), forms(message))).collect();
    messages.sort();
    Ok(messages)
}

pub fn id_of(message: &dyn MessageView) -> String {
    match message.msgctxt().filter(|context| !context.is_empty()) {
        Some(context) => format!("{context}{AFTER_CONTEXT}{}", message.msgid()),
        None => message.msgid().to_owned(),
    }
}

pub fn forms(message: &dyn MessageView) -> Vec<String> {
    message.msgstr().map_or_else(|_| message.msgstr_plural().cloned().unwrap_or_default(), |text| vec![text.to_owned()])
}
