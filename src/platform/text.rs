/// Unicode's NFD, from the browser, which has the tables already.
pub fn with_accents_apart(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

/// Unicode's NFC.
pub fn with_accents_joined(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Which of the page's language's plural forms a number takes: one, few, many, and then the rest.
pub fn plural_form(count: i64) -> usize {
    let language = gloo_utils::document_element().get_attribute("lang").unwrap_or_default();
    let rules = js_sys::Intl::PluralRules::new(&js_sys::Array::of1(&language.into()), &js_sys::Object::new());
    let category = String::from(rules.select(count as f64));
    ["one", "few", "many"].iter().position(|&known| known == category).unwrap_or(usize::MAX)
}
