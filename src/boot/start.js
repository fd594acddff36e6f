// Starts the app, or says why it cannot run. It is fetched and compiled while the page is still being parsed.

/** @param {"no-wasm" | "download" | "crash"} kind */
function showFatalNote(kind) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(`note-${kind}`));
  const note = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  translate(note);
  note.querySelector("button")?.addEventListener("click", () => location.reload());
  document.querySelector(".fatal-note")?.remove();
  // An open modal dialog would leave the note inert behind it.
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.body.append(note);
  note.focus();
}

function appAddress() {
  return /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="asset:app"]')).content;
}

function isFromCache() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    // Plain HTTP has no service workers, and a sandboxed frame may not even ask.
    return false;
  }
}

/** A site that is opened as `/kiln`, with no final slash, looks for its files one folder too high. */
async function enterOwnFolder() {
  const { pathname, search, hash } = location;
  const config = await fetch(`${pathname}/config.json`).then((response) => response.json()).catch(() => undefined);
  if (config) location.replace(`${pathname}/${search}${hash}`);
  return Boolean(config);
}

/**
 * Only streaming lets the browser keep the compiled code, but it refuses a file that the host has mislabelled.
 * @param {Response} response
 */
async function compileWasm(response) {
  if (!response.ok) throw new Error(`${response.url} was answered with ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function startApp() {
  const page = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (typeof WebAssembly !== "object") {
    await parsed;
    showFatalNote("no-wasm");
    return;
  }
  // First, since asking about the service worker and the stored theme takes a slow phone 30 ms.
  const compiling = fetch(appAddress()).then(compileWasm);
  // From the cache the app is moments away, and drawing the stand-in board would only hold it up.
  page.toggleAttribute("data-cached", isFromCache());
  new MutationObserver(() => showFatalNote("crash")).observe(page, { attributeFilter: ["data-crashed"] });
  try {
    const [module] = await Promise.all([compiling, parsed]);
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    console.error(error);
    await parsed;
    const isMisplaced = !location.pathname.endsWith("/") && (await enterOwnFolder());
    if (!isMisplaced && !page.hasAttribute("data-crashed")) showFatalNote("download");
  }
}

void startApp();
