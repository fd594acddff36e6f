// Chooses the language, which the app reads from <html lang>, and translates what is painted before the app has come.

/* exported translate */

/** @type {Record<string, Record<string, string>>} */
const PAGE_MESSAGES = JSON.parse("{{messages}}");

const language =
  [String(settings.language), ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => code === "en" || Object.hasOwn(PAGE_MESSAGES, code)) ?? "en";
document.documentElement.lang = language;

/** @param {Element} root */
function translate(root) {
  for (const element of root.querySelectorAll("[data-t]")) {
    const id = [element.getAttribute("data-t"), element.textContent].filter(Boolean).join("\u0004");
    element.textContent = PAGE_MESSAGES[language]?.[id] || element.textContent;
  }
}

// Beside the app, and not after it.
const catalogue = document.querySelector(`meta[name="asset:catalogue-${language}"]`)?.getAttribute("content");
if (catalogue?.startsWith("static/")) {
  const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: catalogue };
  document.head.append(Object.assign(document.createElement("link"), link));
}
