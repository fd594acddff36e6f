// Runs before the first paint, so that the wrong theme never flashes. An unknown theme follows the device.

document.documentElement.dataset.theme =
  ["zellige", "tenmoku", "majolica", "raku"].find((theme) => theme === settings.theme) ??
  (matchMedia("(prefers-color-scheme: dark)").matches ? "tenmoku" : "zellige");
