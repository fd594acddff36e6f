//! Saving a file, and reading one that the player chose.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::{document, settled};

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // The address is left alive: Safari reads it some time after the click.
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// The file's bytes, up to `most` of them.
pub async fn read(file: File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, most as i32).ok()?;
    Some(js_sys::Uint8Array::new(&settled(start.array_buffer().into()).await.ok()?).to_vec())
}
