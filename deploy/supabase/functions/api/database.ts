import postgres from "postgres";
import { schemaScript, schemaVersion } from "./generated/edge.js";

/** Inside the 8 s for which the app waits. */
const TIMEOUT_MS = 5_000;
/** The schema is missing, or its `api` is. */
const MISSING_CODES = ["3F000", "42883"];

// The driver sends from `setImmediate`, for which Deno 2.8 does not wake inside a request until another timer is due.
// A timer in its place would add milliseconds to each round trip.
Object.assign(globalThis, {
  setImmediate(work: () => void): AbortController {
    const task = new AbortController();
    queueMicrotask(() => task.signal.aborted || work());
    return task;
  },
  clearImmediate: (task?: AbortController | null) => task?.abort(),
});

const url = (Deno.env.get("WORDKILN_DB") ?? Deno.env.get("SUPABASE_DB_URL") ?? "").trim();
if (!url) throw new Error("Set WORDKILN_DB to the database's postgres:// address.");

const options = {
  // Supabase's transaction pooler cannot keep prepared statements.
  prepare: false,
  // Every isolate has a pool of its own.
  max: 3,
  idle_timeout: 20,
  connect_timeout: 3,
  // The driver's own back-off grows to 20 s, which would outlast the end of an outage.
  backoff: () => 0,
  fetch_types: false,
};
const sql = postgres(url, options);

let migration: Promise<void> | undefined;

/** The script is one transaction, takes turns with other isolates, and refuses a later release's database. */
async function migrate(): Promise<void> {
  const alone = postgres(url, { ...options, max: 1 });
  try {
    await alone.unsafe(schemaScript());
  } finally {
    migration = undefined;
    await alone.end();
  }
}

/** `undefined` if the schema is missing, or of an earlier version. */
async function query(call: string): Promise<string | undefined> {
  const version = schemaVersion();
  try {
    const rows = await sql<{ answer: string }[]>`
      select wordkiln.api(${version}, ${call}) as answer where wordkiln.schema_version() >= ${version}`;
    return rows[0]?.answer;
  } catch (error) {
    if (!(error instanceof postgres.PostgresError && MISSING_CODES.includes(error.code))) throw error;
  }
}

async function queryOrMigrate(call: string): Promise<string> {
  let answer = await query(call);
  if (answer === undefined) {
    await (migration ??= migrate());
    answer = await query(call);
  }
  if (answer === undefined) throw new Error("the schema is still not this release's");
  return answer;
}

/** Hands one `scores::database::Call` to schema.sql. */
export async function callDatabase(call: string): Promise<string> {
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error("no answer in time")), TIMEOUT_MS);
  try {
    return await Promise.race([queryOrMigrate(call), timeout]);
  } catch (error) {
    // As text, since the driver's error object carries the call, and with it a key's hash.
    console.error(JSON.stringify({ level: "ERROR", message: "the database failed", error: String(error) }));
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
