//! Keeping data: as a file that the player saves, and in the browser for good.

use gloo_utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAnchorElement, HtmlCanvasElement, Url};

use super::optional::{call_async, property};

pub fn save(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save_blob(name, gloo_file::Blob::new_with_options(text, Some(media_type)).as_ref())
}

pub fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // The address is left alive: Safari reads it some time after the click.
    link.set_href(&Url::create_object_url_with_blob(blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

pub async fn png_of(canvas: &HtmlCanvasElement) -> Result<Blob, JsValue> {
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}

/// Asks the browser to keep the site's data for good, and says whether it will.
pub async fn persist() -> bool {
    let manager = property(&window().navigator(), "storage").unwrap_or_default();
    call_async(&manager, "persist", &JsValue::UNDEFINED).await.is_ok_and(|is_granted| is_granted.is_truthy())
}

/// The same, where the answer changes nothing.
pub fn ask_to_persist() {
    spawn_local(async { _ = persist().await });
}

/// Whether that raises a prompt. Only Firefox asks the player, and no browser will say so beforehand.
pub fn persisting_prompts() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox/"))
}
