// What the page needs of the player's settings before the app has come.

/* exported settings */

/** @returns {{theme?: string, language?: string}} */
function readSettings() {
  try {
    const { v, data } = JSON.parse(localStorage.getItem("wordkiln:settings") ?? "");
    if (v === 1 && data) return data;
  } catch {
    // With no settings, damaged ones or no storage, the page follows the device.
  }
  return {};
}

const settings = readSettings();
