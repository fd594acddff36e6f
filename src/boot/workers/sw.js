// Serves one release from the cache. Releases share the cache without clashing: a file under static/ is named by its
// content, and every other file is stored under its release.

const RELEASE = "{{release}}";
/** Fetched at install. The first, "./", is the page. */
const FILES = "{{files}}".split(" ");
/** Cached on use, so that a visitor downloads one language. */
const LANGUAGE_FILES = "{{languages}}".split(" ");
/** A folder that is cached file by file, on use. */
const DEFINITIONS = "{{definitions}}";
/** The owner edits this between releases, so the network comes first. */
const CONFIG = "config.json";
/** Well within the two seconds that the page gives it. */
const CONFIG_PATIENCE_MS = 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const openCache = () => caches.open(`wordkiln ${root}`);

/** @param {string} path */
function keyOf(path) {
  return new URL(path.startsWith("static/") || path === CONFIG ? path : `${path}?${RELEASE}`, root).href;
}

/** @param {string} path */
async function cached(path) {
  return (await openCache()).match(keyOf(path), { ignoreVary: true });
}

/** @param {Response} response */
function isLabelledHtml(response) {
  return response.headers.get("content-type")?.includes("html") ?? false;
}

/**
 * Stores an answer only if it is the file that was asked for: many hosts answer a missing file with a page and
 * status 200, and in the middle of a deployment the page may belong to another release.
 * @param {string} path
 * @param {Response} response
 */
async function store(path, response) {
  const body = await response.blob();
  const genuine =
    path === "./"
      ? (await body.text()).includes(RELEASE)
      : !isLabelledHtml(response) && !/^\s*<(!doctype html|html)/i.test(await body.slice(0, 256).text());
  if (!response.ok || !genuine) throw new Error(`${path} is missing from the server`);
  await (await openCache()).put(keyOf(path), new Response(body, { headers: response.headers }));
}

/** @param {string} path */
async function precache(path) {
  if (await cached(path)) return;
  const download = async (/** @type {RequestCache} */ cache) => store(path, await fetch(root + path, { cache }));
  // The browser's own cache spares a second download of what the page has just loaded, but it may hold a bad answer.
  await download(path.startsWith("static/") ? "default" : "no-cache").catch(() => download("reload"));
}

/** A language that worked offline under the last release does so under this one. */
async function precacheUsedLanguages() {
  const stemOf = (/** @type {string} */ url) => url.replace(/-\w+\.\w+$/, "");
  const used = (await (await openCache()).keys()).map(({ url }) => stemOf(url));
  await Promise.all(LANGUAGE_FILES.filter((path) => used.includes(stemOf(root + path))).map(precache));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function fromNetwork(event, path) {
  // Never the browser's own copy, which may be a page that stood in for the file.
  const response = await fetch(root + path, { cache: "no-cache" });
  if (isLabelledHtml(response)) return new Response(null, { status: response.ok ? 404 : response.status });
  event.waitUntil(store(path, response.clone()).catch(() => {}));
  return response;
}

/** @param {FetchEvent} event */
async function freshConfig(event) {
  const fresh = fromNetwork(event, CONFIG);
  const last = await cached(CONFIG);
  if (!last) return fresh;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(() => resolve(last), CONFIG_PATIENCE_MS));
  return Promise.race([fresh.catch(() => last), tooSlow]);
}

/** Drops the files of other releases, unless another tab may still run one, or one is on its way in. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter((tab) => tab.url.startsWith(root)).length > 1) return;
  const cache = await openCache();
  const wanted = [...FILES, ...LANGUAGE_FILES, CONFIG].map(keyOf);
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(url) && !url.startsWith(root + DEFINITIONS));
  await Promise.all(stale.map((request) => cache.delete(request, { ignoreVary: true })));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([...FILES.map(precache), precacheUsedLanguages(), precache(CONFIG).catch(() => {})]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  /** @type {"activate" | {running?: string, used?: string}} */
  const message = event.data;
  if (message === "activate") event.waitUntil(worker.skipWaiting());
  else if (message.running === RELEASE) event.waitUntil(tidy());
  else event.waitUntil(Promise.all(LANGUAGE_FILES.filter((path) => root + path === message.used).map(precache)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const [path] = request.url.slice(root.length).split(/[?#]/);
  // A link may end a sentence. Some hosts serve the single file as /wordkiln.
  const isScreen = /^(index\.html|[^/.]*\.?)$/.test(path) && path !== "api" && path !== "wordkiln";

  if (request.mode === "navigate" && isScreen) {
    event.respondWith(cached("./").then((page) => page ?? fetch(request)));
  } else if (path === CONFIG) {
    event.respondWith(freshConfig(event));
  } else if (path.startsWith("static/") || FILES.includes(path)) {
    event.respondWith(cached(path).then((file) => file ?? fromNetwork(event, path)));
  }
});
