// Turns the single file's embedded assets into blob: URLs, which workers and links accept and data: URLs are not.

for (const asset of document.querySelectorAll('meta[name^="asset:"]')) {
  const [, type, base64] = /^data:(.*);base64,(.*)$/.exec(asset.getAttribute("content") ?? "") ?? [];
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  asset.setAttribute("content", URL.createObjectURL(new Blob([bytes], { type })));
}
document.documentElement.setAttribute("data-single-file", "");

// The router speaks of paths, but a file's address can change only in its hash. The app reads a hash link by itself.
for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
  history[method] = (state, title, path) => {
    const hash = path ? `#${path}` : location.hash;
    const isRepeat = path && hash === location.hash;
    History.prototype[isRepeat ? "replaceState" : method].call(history, state, title, hash);
  };
}
// A link that opens in another tab is left to the browser.
for (const type of /** @type {const} */ (["click", "auxclick"])) {
  addEventListener(type, (event) => {
    const path = /** @type {Element} */ (event.target).closest('a[href^="/"]')?.getAttribute("href");
    if (!path || !(event.button === 1 || event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    open(`#${path}`);
  });
}
// The router resolves each path against the origin, which for a file some browsers give as "null".
if (location.origin === "null") {
  window.URL = new Proxy(URL, { construct: (real, [url, base]) => new real(url, base === "null" ? location.href : base) });
}
