//! Copying and sharing text.

use gloo_utils::{body, document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData};

use super::optional::{call_async, property};

/// Says whether the text really reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = property(&window().navigator(), "clipboard").unwrap_or_default();
    call_async(&clipboard, "writeText", &text.into()).await.is_ok() || copy_by_command(text).unwrap_or(false)
}

/// The older way, which in-app browsers and plain HTTP still allow.
fn copy_by_command(text: &str) -> Result<bool, JsValue> {
    let document: HtmlDocument = document().unchecked_into();
    let focused = document.active_element();
    let field: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_read_only(true);
    field.set_value(text);
    body().append_child(&field)?;
    field.select();
    let copied = document.exec_command("copy");
    field.remove();
    if let Some(focused) = focused {
        focused.unchecked_into::<HtmlElement>().focus()?;
    }
    copied
}

pub fn can_share() -> bool {
    property(&window().navigator(), "share").is_some()
}

/// Opens the share sheet. Says whether it did its job, which a player's cancelling it counts as.
pub async fn share(text: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    match call_async(&window().navigator(), "share", &data).await {
        Ok(_) => true,
        Err(error) => property(&error, "name").is_some_and(|name| name == "AbortError"),
    }
}
