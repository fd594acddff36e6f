//! Renames a wasm file's imports. wasm-bindgen ends each of some 200 names in a hash, which stands in both the wasm and
//! its script and does not compress.

use anyhow::{Context, Result, ensure};

const HEADER_BYTES: usize = 8;
const IMPORT_SECTION: usize = 2;
const FUNCTION: usize = 0;

/// Numbers the imported functions, in the wasm and in the script, which has a line `name: …` for each.
pub fn shorten(wasm: &[u8], script: &str) -> Result<(Vec<u8>, String)> {
    let (header, mut sections) = wasm.split_at_checked(HEADER_BYTES).context("the wasm is cut short")?;
    let (mut shortened, mut script) = (header.to_vec(), script.to_owned());
    while !sections.is_empty() {
        let (id, section) = (read_number(&mut sections)?, read_bytes(&mut sections)?);
        write_number(&mut shortened, id);
        match id {
            IMPORT_SECTION => write_bytes(&mut shortened, &rename(section, &mut script)?),
            _ => write_bytes(&mut shortened, section),
        }
    }
    Ok((shortened, script))
}

fn rename(mut imports: &[u8], script: &mut String) -> Result<Vec<u8>> {
    let mut renamed = Vec::new();
    let count = read_number(&mut imports)?;
    write_number(&mut renamed, count);
    for index in 0..count {
        let (module, name) = (read_bytes(&mut imports)?, str::from_utf8(read_bytes(&mut imports)?)?);
        ensure!(read_number(&mut imports)? == FUNCTION, "the import {name} is not a function");
        let key = format!("\n{name}:");
        ensure!(script.matches(&key).count() == 1, "the script does not define the import {name} exactly once");
        *script = script.replace(&key, &format!("\n{index}:"));

        write_bytes(&mut renamed, module);
        write_bytes(&mut renamed, index.to_string().as_bytes());
        write_number(&mut renamed, FUNCTION);
        write_number(&mut renamed, read_number(&mut imports)?);
    }
    Ok(renamed)
}

/// Numbers are LEB128: seven bits a byte, low bits first, and the top bit set on all but the last.
fn read_number(input: &mut &[u8]) -> Result<usize> {
    let last = input.iter().position(|byte| byte & 0x80 == 0).context("the wasm is cut short")?;
    let number = input[..=last].iter().rfold(0, |number, byte| number << 7 | usize::from(byte & 0x7f));
    *input = &input[last + 1..];
    Ok(number)
}

fn write_number(output: &mut Vec<u8>, mut number: usize) {
    while number > 0x7f {
        output.push(number as u8 | 0x80);
        number >>= 7;
    }
    output.push(number as u8);
}

fn read_bytes<'a>(input: &mut &'a [u8]) -> Result<&'a [u8]> {
    let length = read_number(input)?;
    input.split_off(..length).context("the wasm is cut short")
}

fn write_bytes(output: &mut Vec<u8>, bytes: &[u8]) {
    write_number(output, bytes.len());
    output.extend(bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    const WASM: &[u8] = b"\0asm\x01\0\0\0\x02\x0c\x01\x01m\x05log_a\0\x81\x01\x03\x01\0";

    #[test]
    fn an_import_gets_the_same_name_on_both_sides() {
        let (wasm, script) = shorten(WASM, "{\nlog_a: f,\nlog_ab: g}").unwrap();
        assert_eq!(wasm, b"\0asm\x01\0\0\0\x02\x08\x01\x01m\x010\0\x81\x01\x03\x01\0");
        assert_eq!(script, "{\n0: f,\nlog_ab: g}");
    }

    #[test]
    fn a_script_of_another_shape_stops_the_build() {
        let error = shorten(WASM, "imports.log_a = f").unwrap_err();
        assert_eq!(error.to_string(), "the script does not define the import log_a exactly once");
    }
}
