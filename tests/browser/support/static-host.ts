import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { DIST } from "./program.ts";

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A plain file host with no API, of the kind that serves a project under a sub-path. */
export class StaticHost {
  /** The site's address, ending in a slash. */
  url = "";
  /** What is deployed. Point it at another folder to release. */
  folder = DIST;
  /** What answers a missing file: 404.html with status 404, or index.html with status 200. */
  fallback: "404.html" | "index.html" = "404.html";
  /** Whether `/play` is answered with `play.html`. Otherwise it is sent on to the folder `/play/`. */
  addsHtml = true;
  /** Paths that match are missing, whatever the folder holds. */
  missing?: RegExp;
  /** Paths that match are never answered. */
  stalled?: RegExp;
  /** Brotli bodies to send in place of files, by the file's full path. */
  readonly packed = new Map<string, Buffer>();

  private readonly server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", this.url);
    if (this.stalled?.test(pathname)) return;
    const path = join(this.folder, pathname.slice(this.base.length));
    const isInSite = pathname.startsWith(this.base) && !this.missing?.test(pathname);
    const candidates = pathname.endsWith("/") ? [join(path, "index.html")] : [path, ...(this.addsHtml ? [`${path}.html`] : [])];
    const file = candidates.find((file) => isInSite && existsSync(file) && statSync(file).isFile());
    if (!file && isInSite && existsSync(join(path, "index.html"))) {
      return response.writeHead(301, { location: `${pathname}/${search}` }).end();
    }
    const answer = file ?? join(this.folder, this.fallback);
    const packed = this.packed.get(answer);
    response.writeHead(file || this.fallback === "index.html" ? 200 : 404, {
      "content-type": MEDIA_TYPES[extname(answer)] ?? "application/octet-stream",
      "cache-control": "max-age=600",
      ...(packed && { "content-encoding": "br" }),
    });
    response.end(packed ?? readFileSync(answer));
  });

  constructor(private readonly base = "/games/kiln/") {}

  async start(): Promise<void> {
    await once(this.server.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.base}`;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }
}
