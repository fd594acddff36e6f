use leptos::prelude::*;

pub fn block(class: &str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class.to_owned()>{children}</div> }.into_any()
}

pub fn span(class: &str, text: &str) -> AnyView {
    view! { <span class=class.to_owned()>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &str, text: &str) -> AnyView {
    view! { <p class=class.to_owned()>{text.to_owned()}</p> }.into_any()
}

/// Words for screen readers alone.
pub fn hidden(text: &str) -> AnyView {
    span("visually-hidden", text)
}

/// Levels 1 to 3. A heading can take focus, as one does after navigation.
pub fn heading(level: u8, text: &str) -> AnyView {
    let tag = ["h1", "h2", "h3"][usize::from(level) - 1];
    leptos::html::custom(tag).attr("tabindex", "-1").child(text.to_owned()).into_any()
}

/// A screen that scrolls.
pub fn page(class: &str, title: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, heading(1, title));
    block(&format!("page {class}"), children)
}

pub fn section(class: &str, title: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, heading(2, title));
    view! { <section class=class.to_owned()>{children}</section> }.into_any()
}

pub fn list(class: &str, items: Vec<AnyView>) -> AnyView {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }.into_any()).collect();
    view! { <ol class=class.to_owned()>{items}</ol> }.into_any()
}

/// A large value over its label.
pub fn figure(label: &str, value: AnyView) -> AnyView {
    block("figure", vec![span("figure-label", label), block("figure-value", vec![value])])
}

/// Small samples, each given by its class, beside what they mean.
pub fn legend(keys: &[(&str, &str)]) -> AnyView {
    block("legend", keys.iter().map(|(class, meaning)| block("", vec![span(class, ""), span("", meaning)])).collect())
}

/// A row is its class and its cells.
pub fn table(caption: &str, columns: &[&str], rows: Vec<(&'static str, Vec<AnyView>)>) -> AnyView {
    let cell = |tag: &'static str, content: AnyView| leptos::html::custom(tag).child(content).into_any();
    let row = |(class, cells): (&str, Vec<AnyView>)| view! { <tr class=class.to_owned()>{cells}</tr> }.into_any();
    let head = row(("", columns.iter().map(|&column| cell("th", span("", column))).collect()));
    let body = rows
        .into_iter()
        .map(|(class, cells)| row((class, cells.into_iter().map(|content| cell("td", content)).collect())));
    cell(
        "table",
        vec![cell("caption", hidden(caption)), cell("thead", head), cell("tbody", body.collect::<Vec<_>>().into_any())]
            .into_any(),
    )
}
