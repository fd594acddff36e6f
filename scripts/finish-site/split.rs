//! Splits the app's wasm into what every visit needs, and the chunks of its lazy views. The splitter reads the
//! linker's output, so wasm-bindgen and wasm-opt run here, after it, and not in Trunk.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use directories::ProjectDirs;
use wasm_split_cli_support::Options;

use crate::app::{App, Piece};
use crate::cache::{Cache, target_folder};
use crate::sources::{Sources, read};

/// The skipped passes, and inlining large functions, make the wasm smaller, but larger after Brotli. Sorting puts like
/// functions side by side. Low memory is the far end of the stack, which is never reached.
const OPTIMISE: &str = "-Oz --enable-bulk-memory --enable-nontrapping-float-to-int
    --enable-sign-ext --enable-reference-types --enable-multivalue
    --skip-pass=merge-similar-functions --skip-pass=code-folding --skip-pass=local-cse
    --one-caller-inline-max-function-size=60 --low-memory-unused --zero-filled-memory
    --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-producers";

pub fn split(sources: &Sources) -> Result<App> {
    let linked = read(&target_folder()?.join("wasm32-unknown-unknown/app/app.wasm"))?;
    let folder = sources.compiled.join("split");
    let [unbound, main] = ["app.wasm", "app_bg.wasm"].map(|name| folder.join(name));

    let mut options = Options::new(&linked);
    (options.output_dir, options.main_out_path) = (&folder, &unbound);
    let split =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("cannot split the app: {error:#}"))?;
    let mut chunks_by_file = BTreeMap::<_, Vec<_>>::new();
    for (chunk, files) in BTreeMap::from_iter(split.prefetch_map) {
        files.into_iter().for_each(|file| chunks_by_file.entry(file).or_default().push(chunk.clone()));
    }

    let version = pinned(sources, "Cargo.lock", r#"name = "wasm-bindgen""#)?;
    let mut bindgen = tool("wasm-bindgen", &format!("wasm-bindgen-{version}"));
    run(bindgen.args(["--target=no-modules", "--keep-lld-exports", "--out-dir"]).args([&folder, &unbound]))?;
    let optimiser = format!("wasm-opt-{}/bin", pinned(sources, "Trunk.toml", "[tools]")?);
    let optimise = |wasm: &Path| {
        run(tool("wasm-opt", &optimiser).args(OPTIMISE.split_whitespace()).arg("--output").args([wasm, wasm]))?;
        read(wasm)
    };
    let mut cache = Cache::open("optimised")?;
    let mut optimised =
        |wasm: &Path| cache.get_or_make([&read(wasm)?, OPTIMISE.as_bytes(), optimiser.as_bytes()], || optimise(wasm));
    let main = optimised(&main)?;
    let piece = |(file, chunks)| Ok(Piece { chunks, wasm: optimised(&folder.join(format!("{file}.wasm")))? });
    let pieces = chunks_by_file.into_iter().map(piece).collect::<Result<_>>()?;
    cache.close()?;
    Ok(App { main, pieces, script: fs::read_to_string(folder.join("app.js"))? })
}

/// The version on the line after `heading`.
fn pinned(sources: &Sources, file: &str, heading: &str) -> Result<String> {
    let text = sources.text(file)?;
    let line = text.lines().skip_while(|line| *line != heading).nth(1);
    Ok(line.and_then(|line| line.split('"').nth(1)).with_context(|| format!("{file} lacks {heading}"))?.to_owned())
}

/// Trunk has just run the tool for the worker: from the `PATH`, or else downloaded into `folder` of its cache.
fn tool(name: &str, folder: &str) -> Command {
    let download = ProjectDirs::from("dev", "trunkrs", "trunk").map(|trunk| trunk.cache_dir().join(folder).join(name));
    Command::new(download.filter(|path| path.exists()).unwrap_or(name.into()))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(status.success(), "{} failed", command.get_program().display());
    Ok(())
}
