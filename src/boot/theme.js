// Runs before the first paint, so that the wrong theme never flashes.

function readSettings() {
  try {
    return localStorage.getItem("wordkiln:settings");
  } catch {
    return null;
  }
}

/** @param {string} settings */
function themeIn(settings) {
  try {
    /** @type {{v: unknown, data: {theme: string}}} */
    const { v, data } = JSON.parse(settings);
    if (v === 1 && ["zellige", "tenmoku", "majolica", "raku"].includes(data.theme)) return data.theme;
  } catch {
    // A damaged value follows the device, like an unknown theme.
  }
  return matchMedia("(prefers-color-scheme: dark)").matches ? "tenmoku" : "zellige";
}

const storedSettings = readSettings();
if (storedSettings !== null) document.documentElement.dataset.theme = themeIn(storedSettings);
