//! Measures Stack: its speed, natively or as wasm in a page, or with `balance SEEDS` how its bots fare.

mod balance;
mod people;
mod speed;

use std::process::ExitCode;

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
    match &arguments[..] {
        [] => speed::report(),
        [command, seeds] if command == "balance" && seeds.parse().is_ok_and(|seeds: u32| seeds > 0) => {
            balance::report(seeds.parse().unwrap_or(1));
        }
        _ => {
            eprintln!("usage: stack-figures [balance SEEDS]");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
