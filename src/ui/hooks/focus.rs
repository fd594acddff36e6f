use web_sys::{FocusOptions, HtmlElement};

/// Moves focus, and leaves the page scrolled as it is.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
