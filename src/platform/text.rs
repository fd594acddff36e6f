/// Unicode's NFD, from the browser, which has the tables already.
pub fn with_accents_apart(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}
