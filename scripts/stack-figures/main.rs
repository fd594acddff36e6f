//! Measures Stack: its speed, natively or as wasm in a page, or with `balance SEEDS [RULES]` how its bots fare.

mod balance;
mod people;
mod speed;

use std::process::ExitCode;

use wordkiln::engine::words::Dictionary;

#[cfg(not(target_family = "wasm"))]
mod host {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub fn milliseconds() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1000.0
    }

    pub fn print(line: &str) {
        println!("{line}");
    }
}

#[cfg(target_family = "wasm")]
mod host {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn milliseconds() -> f64;
        #[wasm_bindgen(js_namespace = console, js_name = log)]
        pub fn print(line: &str);
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let numbers: Option<Vec<u32>> = arguments.iter().skip(1).map(|number| number.parse().ok()).collect();
    match (arguments.first().map(String::as_str), numbers.as_deref()) {
        (None, _) => speed::report(),
        (Some("balance"), Some(&[seeds @ 1..=u32::MAX])) => balance::report(seeds, 1),
        (Some("balance"), Some(&[seeds @ 1..=u32::MAX, rules])) if Dictionary::RULES.contains(&rules) => {
            balance::report(seeds, rules);
        }
        _ => {
            eprintln!("usage: stack-figures [balance SEEDS [RULES]]");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
