//! Drops comments and layout, and rewrites nothing. Brotli takes care of most that a full minifier would find, and
//! such a crate would add minutes to every first build.

/// Drops indentation and whole-line comments. Line breaks stay, so no statement changes; a template literal must
/// not span lines.
pub fn script(source: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for mut line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/");
            in_comment = after.is_none();
            line = after.map_or("", |(_, code)| code.trim());
        }
        if !line.is_empty() && !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// Drops comments, indentation and blank lines.
pub fn markup(source: &str) -> String {
    let mut pieces = source.split("<!--");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    text.extend(pieces.filter_map(|piece| Some(piece.split_once("-->")?.1)));
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Drops comments, and white space wherever it can never mean anything.
pub fn css(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source;
    let mut spaced = false;
    while let Some(next) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (token, after) = rest.split_at(css_token_length(rest));
        rest = after;
        if next.is_ascii_whitespace() {
            spaced = true;
            continue;
        }
        let separated = kept.is_empty() || kept.ends_with(['{', '}', ';', ',', ':', '(']) || "{};,)".contains(next);
        if spaced && !separated {
            kept.push(' ');
        }
        if next == '}' && kept.ends_with(';') {
            kept.pop();
        }
        kept += token;
        spaced = false;
    }
    kept
}

/// The length of the quoted string or the single character that starts `text`.
fn css_token_length(text: &str) -> usize {
    let mut characters = text.chars();
    if let Some(quote @ ('"' | '\'')) = characters.next() {
        while let Some(character) = characters.next().filter(|&character| character != quote) {
            if character == '\\' {
                characters.next();
            }
        }
    }
    text.len() - characters.as_str().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_loses_only_layout() {
        assert_eq!(css("/* a */\na ,\nb {\n  color: red; /* b */\n}\n"), "a,b{color:red}");
        for tight in [
            "a :is(b) c{width:calc(1px + 2px * (3 - 1))}",
            "@media (width >= 9px) and (hover){a{& .b{margin:0 -1px}}}",
            r#"a{content:"/* é ;} \" , "}"#,
        ] {
            assert_eq!(css(tight), tight);
        }
    }

    #[test]
    fn a_script_keeps_its_code_and_line_breaks() {
        let source = "// a\n/**\n * b\n */\nlet url = \"//c/*\"\n\n  /** @type {D} */ (e)\n  * 2;\n";
        assert_eq!(script(source), "let url = \"//c/*\"\n(e)\n* 2;\n");
    }

    #[test]
    fn markup_keeps_words_apart() {
        assert_eq!(markup("<p>\n  one <!-- a\nb -->\n\n  two</p>\n"), "<p>\none\ntwo</p>");
    }
}
