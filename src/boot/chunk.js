// Loads the app's second wasm file, which holds its lazy views. Precedes wasm-bindgen's script in the same file.

/** @type {Promise<boolean> | undefined} */
let chunk;
/** @type {RequestCache} */
let chunkCache = "default";

async function instantiateChunk() {
  const { content } = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="asset:chunk"]'));
  const response = await fetch(content, { cache: chunkCache, signal: AbortSignal.timeout(120_000) });
  const imports = { __wasm_split: wasm_bindgen.initSync() };
  // Only streaming lets the browser keep the compiled code, but it refuses a file that the host has mislabelled.
  if (response.headers.get("content-type") === "application/wasm") {
    await WebAssembly.instantiateStreaming(response, imports);
  } else {
    await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  }
  return true;
}

/** Says whether it has loaded. After a failure, the next try goes past the browser's cache of the bad answer. */
function loadChunk() {
  return (chunk ??= instantiateChunk().catch((error) => {
    console.warn(error);
    [chunk, chunkCache] = [undefined, "reload"];
    return false;
  }));
}

/**
 * @param {number} callback One of the wasm's functions, by its place in the table.
 * @param {number} data
 */
async function __wasm_split_load_chunk(callback, data) {
  const isLoaded = await loadChunk();
  wasm_bindgen.initSync().__indirect_function_table.get(callback)(data, isLoaded);
}
// Where there are no modules, wasm-bindgen's script asks for the wasm's other imports in this way.
Object.assign(window, { require: () => ({ __wasm_split_load_chunk }) });

// Whoever has begun to play will want an end card or another screen, and may have no connection by then.
addEventListener("wordkiln:ready", () => {
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, loadChunk, { once: true, capture: true });
});
