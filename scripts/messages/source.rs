//! Finds the messages in the source: `t!` and `tn!` in Rust, and `data-t` in the page.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};

#[derive(Debug, PartialEq)]
pub struct English {
    pub context: Option<String>,
    pub text: String,
    pub plural: Option<String>,
}

/// Each message once, with the files that use it.
pub fn messages(root: &Path) -> Result<Vec<(English, Vec<String>)>> {
    let mut messages: Vec<(English, Vec<String>)> = Vec::new();
    for pattern in ["index.html", "src/**/*.html", "src/**/*.rs"] {
        for path in glob::glob(&root.join(pattern).to_string_lossy())? {
            let path = path?;
            let (file, text) = (path.strip_prefix(root)?.display().to_string(), fs::read_to_string(&path)?);
            let found = if file.ends_with(".rs") { in_rust(&text).context(file.clone())? } else { in_page(&text) };
            for message in found {
                match messages.iter_mut().find(|(known, _)| *known == message) {
                    Some((_, files)) if files.contains(&file) => {}
                    Some((_, files)) => files.push(file.clone()),
                    None => messages.push((message, vec![file.clone()])),
                }
            }
        }
    }
    Ok(messages)
}

/// `data-t` ends its tag, and its value is the context.
fn in_page(page: &str) -> Vec<English> {
    let message = |rest: &str| {
        let (value, content) = rest.split_once('>')?;
        let context = value.split('"').nth(1).map(str::to_owned);
        Some(English { context, text: content.split_once('<')?.0.to_owned(), plural: None })
    };
    page.split(" data-t").skip(1).filter(|rest| rest.starts_with(['>', '='])).filter_map(message).collect()
}

fn in_rust(code: &str) -> Result<Vec<English>> {
    let (code, _tests) = code.split_once("#[cfg(test)]\nmod tests {").unwrap_or((code, ""));
    Ok(in_tokens(code.parse().map_err(|error| anyhow!("{error}"))?))
}

/// Tokens, and not a syntax tree, since most messages stand inside `view!`.
fn in_tokens(tokens: TokenStream) -> Vec<English> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && mark.as_char() == '!'
        {
            found.extend(in_call(&name.to_string(), group.stream()));
        }
        found.extend(in_tokens(group.stream()));
    }
    found
}

fn in_call(name: &str, arguments: TokenStream) -> Option<English> {
    let has_context = arguments.clone().into_iter().nth(1).is_some_and(|token| token.to_string() == "=");
    let mut texts = arguments.into_iter().filter_map(|token| syn::parse2::<syn::LitStr>(token.into()).ok());
    let mut next = || texts.next().map(|text| text.value());
    match name {
        "t" if has_context => Some(English { context: next(), text: next()?, plural: None }),
        "t" => Some(English { context: None, text: next()?, plural: None }),
        "tn" => Some(English { context: None, text: next()?, plural: next() }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn english(context: Option<&str>, text: &str, plural: Option<&str>) -> English {
        English { context: context.map(str::to_owned), text: text.to_owned(), plural: plural.map(str::to_owned) }
    }

    #[test]
    fn messages_are_found_inside_other_macros_and_each_other() {
        let code = r#"view! { <p title="No">{tn!(f("no"), "A {x}", "Some {x}", x = t!("game" => "Word"))}</p> }"#;
        assert_eq!(
            in_rust(code).unwrap(),
            [english(None, "A {x}", Some("Some {x}")), english(Some("game"), "Word", None)]
        );
        let page = r#"<html data-theme="raku"><b data-t="game">Word</b><p data-t>Reload</p>"#;
        assert_eq!(in_page(page), [english(Some("game"), "Word", None), english(None, "Reload", None)]);
    }
}
