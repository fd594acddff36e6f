// Runs the page's job in the worker's wasm. Follows wasm-bindgen's script in the same file.

/** @typedef {{job: string, dictionary?: Uint8Array, file?: Uint8Array}} Message */

addEventListener("message", async (/** @type {MessageEvent<Message>} */ { data }) => {
  try {
    await wasm_bindgen({ module_or_path: new URL("{{wasm}}", location.href) });
    wasm_bindgen.run_job(data.job, data.dictionary, data.file, (text) => postMessage(text));
  } catch (error) {
    // A rejected promise stays in the worker; only an uncaught error becomes the page's `error` event.
    setTimeout(() => {
      throw error;
    });
  }
});
