// Installs the service worker once the game is playable, and tells the app when a newer release is ready.

async function watchForReleases() {
  const workers = navigator.serviceWorker;
  const offerUpdate = () => dispatchEvent(new Event("wordkiln:update"));
  let controlled = workers.controller !== null;
  let accepted = false;

  // When another tab accepts a release, this one plays on with its own files, which stay cached until it is gone.
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offerUpdate();
    else keepFirstVisit(workers);
    controlled = true;
  });
  addEventListener("wordkiln:apply-update", async () => {
    accepted = true;
    // The press may have begun to fetch the chunks, and Chromium can put off the change of worker for minutes if it
    // comes in the middle of that.
    await Promise.allSettled(compiled.values());
    const waiting = (await workers.getRegistration())?.waiting;
    if (waiting) waiting.postMessage("activate");
    else location.reload();
  });

  const registration = await workers.register("sw.js");
  const offerIfWaiting = () => controlled && registration.waiting && offerUpdate();
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();
  workers.controller?.postMessage({ running: "{{release}}" });

  // An installed app can stay open for weeks without a navigation, which is when browsers look by themselves.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(playOnWithoutIt);
  });
}

/**
 * The service worker has not seen what a first visit fetched, so it cannot know which language to keep.
 * @param {ServiceWorkerContainer} workers
 */
function keepFirstVisit(workers) {
  const tell = (/** @type {PerformanceEntry} */ { name }) => workers.controller?.postMessage({ used: name });
  new PerformanceObserver((list) => list.getEntries().forEach(tell)).observe({ type: "resource", buffered: true });
  keepCompiledCode();
}

/**
 * Chromium keeps compiled code beside the response that it came from, and a first visit's came from the network.
 * Compiling the cached copy finds the module that is already running, and spares the next visit its compilation.
 */
function keepCompiledCode() {
  WebAssembly.compileStreaming(fetch(appAddress())).catch(playOnWithoutIt);
}

/** Plain HTTP, private windows and being offline all rule the service worker out; the game needs none of it. */
function playOnWithoutIt() {}

addEventListener("wordkiln:ready", () => void watchForReleases().catch(playOnWithoutIt), { once: true });
