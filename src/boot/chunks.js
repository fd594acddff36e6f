// Loads the app's lazy views. They are in named chunks, and code that two chunks share has a wasm file of its own.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<string, Promise<unknown>>} */
const running = new Map();
/** @type {RequestCache} */
let chunkCache = "default";

/** @param {string} [chunk] Without one, it gives the files of them all. */
function filesOf(chunk) {
  const tags = document.querySelectorAll(chunk === undefined ? "meta[data-chunks]" : `meta[data-chunks~="${chunk}"]`);
  return Array.from(tags, (tag) => /** @type {HTMLMetaElement} */ (tag).content);
}

/**
 * Does a file's work once. After a failure, the next try goes past the browser's cache of the bad answer.
 * @template Result
 * @param {Map<string, Promise<Result>>} begun
 * @param {(file: string) => Promise<Result>} work
 * @returns {(file: string) => Promise<Result>}
 */
function oncePerFile(begun, work) {
  return (file) => {
    const result = begun.get(file) ?? work(file);
    begun.set(file, result);
    result.catch(() => {
      begun.delete(file);
      chunkCache = "reload";
    });
    return result;
  };
}

const compile = oncePerFile(compiled, (file) =>
  fetch(file, { cache: chunkCache, signal: AbortSignal.timeout(120_000) }).then(compileWasm),
);

const instantiate = oncePerFile(running, async (file) =>
  WebAssembly.instantiate(await compile(file), { __wasm_split: wasm_bindgen.initSync() }),
);

/**
 * Says whether all of them have loaded.
 * @param {string[]} files
 */
async function loadFiles(files) {
  const outcomes = await Promise.allSettled(files.map(instantiate));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) console.warn(failure.reason);
  return !failure;
}

/**
 * The wasm imports one of these for each chunk, and names the function to call back by its place in the table.
 * @param {string} name
 * @returns {(callback: number, data: number) => Promise<void>}
 */
function chunkLoader(name) {
  return async (callback, data) => {
    const isLoaded = await loadFiles(filesOf(name.replace("__wasm_split_load_", "")));
    wasm_bindgen.initSync().__indirect_function_table.get(callback)(data, isLoaded);
  };
}
// Where there are no modules, wasm-bindgen's script asks for the wasm's other imports in this way.
Object.assign(window, { require: () => new Proxy({}, { get: (_, name) => chunkLoader(String(name)) }) });

// What the address leads to comes beside the app. A wrong guess costs only time, since the app asks for what it needs.
const firstScreen = String(document.documentElement.dataset.standIn);
if (firstScreen !== "today" && firstScreen !== "play") {
  for (const file of filesOf({ join: "invite", merge: "merge" }[firstScreen] ?? "rest")) void compile(file);
}

// Whoever has begun to play will want an end card or another screen, and may have no connection by then.
addEventListener("wordkiln:ready", () => {
  const loadAll = () => void loadFiles(filesOf());
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, loadAll, { once: true, capture: true });
});
