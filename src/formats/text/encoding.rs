//! Text as people really save it.

/// Reads UTF-8 or UTF-16 of either order, and drops a byte-order mark. The text must begin with ASCII, as logs and JSON
/// do, because without a mark it is the zero byte that gives UTF-16 away.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return Some(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').to_owned()),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    let text: String = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()?;
    Some(text.trim_start_matches('\u{feff}').to_owned())
}
