//! Links a release of the app so that it can be split. With the `embed` feature, tells the compiler where the built site is, in
//! `WORDKILN_SITE`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const SITE_SOURCES: [&str; 9] =
    [".cargo", "Cargo.lock", "Trunk.toml", "index.html", "assets", "public", "scripts/finish-site", "src", "style"];

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is = |name, value| env::var(name).is_ok_and(|own| own == value);
    if is("TARGET", WASM_TARGET) && is("PROFILE", "release") {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    // Not CARGO_FEATURE_EMBED, which the builds that Trunk starts from here would inherit.
    if cfg!(feature = "embed") {
        match site() {
            Ok(site) => println!("cargo::rustc-env=WORDKILN_SITE={}", site.display()),
            Err(problem) => {
                problem.lines().for_each(|line| println!("cargo::error={line}"));
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn site() -> Result<PathBuf, String> {
    let folder = |name| env::var_os(name).map(PathBuf::from).ok_or(format!("cargo did not set {name}"));
    println!("cargo::rerun-if-changed=dist");
    let dist = folder("CARGO_MANIFEST_DIR")?.join("dist");
    if dist.join("index.html").exists() {
        return Ok(dist);
    }
    SITE_SOURCES.iter().for_each(|path| println!("cargo::rerun-if-changed={path}"));
    check_tools()?;
    run_trunk(&folder("OUT_DIR")?)
}

/// Trunk downloads wasm-bindgen and wasm-opt when they are not on the PATH, but it cannot install these.
fn check_tools() -> Result<(), String> {
    let mut missing = Vec::new();
    let libraries = output_of(&env::var("RUSTC").unwrap_or("rustc".into()), &["--print", "sysroot"]);
    if !libraries.is_some_and(|root| Path::new(root.trim()).join("lib/rustlib").join(WASM_TARGET).exists()) {
        missing.push(format!("Rust's {WASM_TARGET} target is missing: rustup target add {WASM_TARGET}"));
    }
    if output_of("trunk", &["--version"]).is_none() {
        missing.push("Trunk is missing: see https://github.com/trunk-rs/trunk/releases".into());
    }
    if missing.is_empty() { Ok(()) } else { Err(missing.join("\n")) }
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

fn run_trunk(out: &Path) -> Result<PathBuf, String> {
    let dist = out.join("dist");
    let status = Command::new("trunk")
        .args(["build", "--release", "--skip-version-check", "--dist"])
        .arg(&dist)
        // The outer build holds the lock on its own target folder, and its flags are for another target.
        .env("CARGO_TARGET_DIR", out.join("target"))
        .env("CARGO_BUILD_BUILD_DIR", out.join("target"))
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        // Trunk refuses the customary NO_COLOR=1.
        .env("NO_COLOR", "true")
        .stdout(Stdio::from(std::io::stderr()))
        .status()
        .map_err(|error| format!("cannot run Trunk: {error}"))?;
    if status.success() {
        Ok(dist)
    } else {
        Err("Trunk could not build the site; its output is below. Without a connection, it needs wasm-opt and the \
             wasm-bindgen of Cargo.lock on the PATH. In a clone, scripts/build installs them."
            .into())
    }
}
