//! Copying and sharing.

use gloo_utils::{body, document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData};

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

#[derive(Clone, Copy)]
pub enum Shared {
    Yes,
    /// The player closed the sheet, or it had nowhere to send to. Browsers give one error for both.
    Aborted,
    Failed,
}

/// Opens the share sheet.
pub async fn share(text: &str) -> Shared {
    let data = ShareData::new();
    data.set_text(text);
    open_share_sheet(&data).await
}

/// The same for a file, which some share sheets do not take.
pub async fn share_file(name: &str, blob: Blob) -> Shared {
    let media_type = blob.type_();
    let file = gloo_file::File::new_with_options(name, gloo_file::Blob::from(blob), Some(&media_type), None);
    let file: &web_sys::File = file.as_ref();
    let data = ShareData::new();
    let _ = js_sys::Reflect::set(&data, &"files".into(), &js_sys::Array::of1(file));
    open_share_sheet(&data).await
}

async fn open_share_sheet(data: &ShareData) -> Shared {
    match call_async(&window().navigator(), "share", data).await {
        Ok(_) => Shared::Yes,
        Err(error) if property(&error, "name").is_some_and(|name| name == "AbortError") => Shared::Aborted,
        Err(_) => Shared::Failed,
    }
}
