// Chooses what is painted before the app has come. Its links are hash links, so a press is kept in the address.

function chooseStandIn() {
  const address = location.hash.startsWith("#/") ? location.hash : location.pathname;
  const [, name] = /([^/?]*)(\?.*)?$/.exec(address) ?? [];
  const isToday = name === "" || (name.endsWith(".html") && name !== "play.html");
  const screen = isToday ? "today" : name.replace(".html", "");
  const otherGame = screen === "play" && /[?&]mode=(merge|stack)-/.exec(location.href)?.[1];
  document.documentElement.dataset.standIn = otherGame || screen;
}

chooseStandIn();
addEventListener("hashchange", chooseStandIn);

// The page is still being parsed, and the scripts that it waits for are slow to come.
const parsing = new MutationObserver(() => {
  const [shell, date] = [document.getElementById("shell"), document.getElementById("shell-date")];
  if (!shell?.nextElementSibling || !date) return;
  parsing.disconnect();
  translate(shell);
  // The first date that a slow phone formats takes it 100 ms.
  if (document.documentElement.dataset.standIn !== "today") return;
  const locale = language === "en" ? "en-GB" : language;
  date.textContent = new Date().toLocaleDateString(locale, { weekday: "short", day: "numeric", month: "long" });
});
if (!document.documentElement.hasAttribute("data-cached")) parsing.observe(document, { childList: true, subtree: true });
