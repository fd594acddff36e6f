//! A device's plain name. It is made of these tables' words alone, so nothing that a caller sends is stored.

/// In both tables the first match counts: most browsers also claim to be Chrome and Safari, and Android to be Linux.
const BROWSERS: [(&str, &[&str]); 8] = [
    ("Instagram", &["Instagram"]),
    ("Facebook", &["FBAN/", "FBAV/"]),
    ("Edge", &["Edg/", "EdgA/", "EdgiOS/"]),
    ("Opera", &["OPR/", "OPT/"]),
    ("Samsung Internet", &["SamsungBrowser/"]),
    ("Firefox", &["Firefox/", "FxiOS/"]),
    ("Chrome", &["Chrome/", "CriOS/"]),
    ("Safari", &["Safari/"]),
];
const SYSTEMS: [(&str, &[&str]); 7] = [
    ("iPad", &["iPad"]),
    ("iPhone", &["iPhone"]),
    ("Android", &["Android"]),
    ("Chromebook", &["CrOS"]),
    ("Windows", &["Windows"]),
    ("Mac", &["Macintosh"]),
    ("Linux", &["Linux"]),
];

/// Such as "Safari on iPhone", or the half of that which is known.
pub fn device_name(user_agent: &str) -> Option<String> {
    let first_in = |table: &[(&'static str, &[&str])]| {
        table.iter().find(|(_, signs)| signs.iter().any(|sign| user_agent.contains(sign))).map(|&(name, _)| name)
    };
    match (first_in(&BROWSERS), first_in(&SYSTEMS)) {
        (Some(browser), Some(system)) => Some(format!("{browser} on {system}")),
        (browser, system) => browser.or(system).map(str::to_owned),
    }
}
