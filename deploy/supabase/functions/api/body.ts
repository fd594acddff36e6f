import { Buffer } from "node:buffer";

/** Many clients send a whole body before they read, and would see a broken pipe in place of the refusal. */
const DRAIN_MS = 500;

/** The request's body, or `undefined` if it is longer than `limit` bytes. No more than that is ever held. */
export async function readBody(request: Request, limit: number): Promise<Uint8Array | undefined> {
  const reader = request.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  while (reader) {
    if (Math.max(length, Number(request.headers.get("content-length"))) > limit) return await drain(reader);
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  return Buffer.concat(chunks);
}

async function drain(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<undefined> {
  const timer = setTimeout(() => reader.cancel(), DRAIN_MS);
  try {
    while (!(await reader.read()).done);
  } finally {
    clearTimeout(timer);
  }
}
