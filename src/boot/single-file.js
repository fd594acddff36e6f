// Turns the single file's embedded assets into blob: URLs, which workers and links accept and data: URLs are not.

for (const asset of document.querySelectorAll('meta[name^="asset:"]')) {
  const [, type, base64] = /^data:(.*);base64,(.*)$/.exec(asset.getAttribute("content") ?? "") ?? [];
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  asset.setAttribute("content", URL.createObjectURL(new Blob([bytes], { type })));
}
document.documentElement.setAttribute("data-single-file", "");
