// Wordkiln's API as a Supabase Edge Function. It only carries bytes: the wasm decides every answer, and schema.sql
// stores and ranks. scripts/build-edge makes the folder `generated`.

import { readBody } from "./body.ts";
import * as database from "./database.ts";
import { EdgeApi, initSync } from "./generated/edge.js";
import wasmBase64 from "./generated/wasm.js";

/** `api::Response`. */
interface Answer {
  status: number;
  headers: [string, string][];
  body: string;
}

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

initSync({ module: decodeBase64(wasmBase64) });
const api = new EdgeApi((name: string) => Deno.env.get(name), database);

async function handle(request: Request, info: Deno.ServeHandlerInfo<Deno.NetAddr>): Promise<Response> {
  const url = new URL(request.url);
  const body = await readBody(request, api.bodyLimit([...request.headers.keys()]));
  const head = {
    method: request.method,
    // The first segment is the function's name.
    path: url.pathname.replace(/^\/[^/]*/, ""),
    query: url.search.slice(1),
    headers: [...request.headers],
    peer: info.remoteAddr?.hostname ?? "",
    now_ms: Date.now(),
    random: [...crypto.getRandomValues(new Uint8Array(32))],
  };
  const answer: Answer = JSON.parse(await api.respond(JSON.stringify(head), body));
  return new Response(answer.body || null, { status: answer.status, headers: answer.headers });
}

Deno.serve(handle);
