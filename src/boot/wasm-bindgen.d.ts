/** What wasm-bindgen's generated script defines. Only the worker's has `run_job`. */
declare const wasm_bindgen: {
  (source: { module_or_path: WebAssembly.Module | URL }): Promise<unknown>;
  /** The exports of the wasm that is running. */
  initSync(): WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };
  run_job(
    job: string,
    dictionary: Uint8Array | undefined,
    file: Uint8Array | undefined,
    report: (text: string) => void,
  ): void;
};
