// Runs before the first paint, so that the wrong theme never flashes.

function storedTheme() {
  try {
    /** @type {{v: unknown, data: {theme: string}}} */
    const { v, data } = JSON.parse(localStorage.getItem("wordkiln:settings") ?? "");
    if (v === 1 && ["zellige", "tenmoku", "majolica", "raku"].includes(data.theme)) return data.theme;
  } catch {
    // With no settings, damaged ones or no storage, the theme follows the device, as an unknown one does.
  }
  return matchMedia("(prefers-color-scheme: dark)").matches ? "tenmoku" : "zellige";
}

document.documentElement.dataset.theme = storedTheme();
