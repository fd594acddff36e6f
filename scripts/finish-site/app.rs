//! Splits the app's wasm in two: what a first visit needs, and the chunk of its lazy views. The splitter reads the
//! linker's output, so wasm-bindgen and wasm-opt run here, after it, and not in Trunk.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use directories::ProjectDirs;
use wasm_split_cli_support::Options;

use crate::sources::{Sources, read};

/// The skipped passes, and inlining large functions, make the wasm smaller, but larger after Brotli. Sorting puts like
/// functions side by side. Low memory is the far end of the stack, which is never reached.
const OPTIMISE: &str = "-Oz --enable-bulk-memory --enable-nontrapping-float-to-int
    --enable-sign-ext --enable-reference-types --enable-multivalue
    --skip-pass=merge-similar-functions --skip-pass=code-folding --skip-pass=local-cse
    --one-caller-inline-max-function-size=60 --low-memory-unused --zero-filled-memory
    --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-producers";

pub struct App {
    pub main: Vec<u8>,
    pub chunk: Vec<u8>,
    /// Binds both to the browser.
    pub script: String,
}

pub fn split(sources: &Sources, is_release: bool) -> Result<App> {
    let profile = if is_release { "app" } else { "debug" };
    let linked = read(&env::current_exe()?.with_file_name(format!("../wasm32-unknown-unknown/{profile}/app.wasm")))?;
    let folder = sources.compiled.join("split");
    let [unbound, main, chunk] = ["app.wasm", "app_bg.wasm", "split_chunk.wasm"].map(|name| folder.join(name));

    let mut options = Options::new(&linked);
    (options.output_dir, options.main_out_path) = (&folder, &unbound);
    let split =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("cannot split the app: {error:#}"))?;
    ensure!(split.split_modules == [chunk.as_path()], "chunk.js loads one chunk, not {:?}", split.split_modules);

    let mut bindgen = tool("wasm-bindgen", &format!("wasm-bindgen-{}", bindgen_version(sources)?));
    run(bindgen.args(["--target=no-modules", "--keep-lld-exports", "--out-dir"]).args([&folder, &unbound]))?;
    if is_release {
        for wasm in [&main, &chunk] {
            let mut optimiser = tool("wasm-opt", "wasm-opt-version_123/bin");
            run(optimiser.args(OPTIMISE.split_whitespace()).arg("--output").args([wasm, wasm]))?;
        }
    }
    let script = sources.script("chunk.js")? + &fs::read_to_string(folder.join("app.js"))?;
    Ok(App { main: read(&main)?, chunk: read(&chunk)?, script })
}

fn bindgen_version(sources: &Sources) -> Result<String> {
    let lock = sources.text("Cargo.lock")?;
    let line = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#).nth(1);
    Ok(line.and_then(|line| line.split('"').nth(1)).context("Cargo.lock lacks wasm-bindgen")?.to_owned())
}

/// Trunk has just run the tool for the worker: from the `PATH`, or else downloaded into `folder` of its cache.
fn tool(name: &str, folder: &str) -> Command {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let download = ProjectDirs::from("dev", "trunkrs", "trunk").map(|trunk| trunk.cache_dir().join(folder).join(&file));
    Command::new(download.filter(|path| path.exists()).unwrap_or(file.into()))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(status.success(), "{} failed", command.get_program().display());
    Ok(())
}
