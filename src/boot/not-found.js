// A static host answers a misspelt link such as /games/Play with this page, which sends it on to /games/#/Play.

/** @param {URL} folder */
async function holdsTheSite(folder) {
  try {
    const response = await fetch(new URL("manifest.webmanifest", folder));
    /** @type {{name?: string}} */
    const manifest = await response.json();
    return manifest.name === "Wordkiln";
  } catch {
    return false;
  }
}

async function goToHashLink() {
  const path = location.pathname.replace(/\/+$/, "");
  for (let cut = path.lastIndexOf("/"); cut >= 0; cut = cut ? path.lastIndexOf("/", cut - 1) : -1) {
    const folder = new URL(location.origin + path.slice(0, cut + 1));
    if (await holdsTheSite(folder)) {
      folder.hash = location.hash.startsWith("#/") ? location.hash : path.slice(cut) + location.search + location.hash;
      location.replace(folder);
      return;
    }
  }
  document.getElementById("lost")?.removeAttribute("hidden");
}

if (!ESCAPED_HASH.test(location.pathname)) addEventListener("DOMContentLoaded", () => void goToHashLink());
