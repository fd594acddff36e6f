import postgres from "postgres";

/** Inside the 8 s for which the app waits. */
const TIMEOUT_MS = 5_000;

// The driver sends from `setImmediate`, for which Deno 2.8 does not wake inside a request until another timer is due.
Object.assign(globalThis, { setImmediate: (work: () => void) => setTimeout(work), clearImmediate: clearTimeout });

const url = Deno.env.get("WORDKILN_DB") ?? Deno.env.get("SUPABASE_DB_URL");
if (!url) throw new Error("Set WORDKILN_DB to the database's postgres:// address.");

const sql = postgres(url.trim(), {
  // Supabase's transaction pooler cannot keep prepared statements.
  prepare: false,
  // Every isolate has a pool of its own.
  max: 3,
  idle_timeout: 20,
  connect_timeout: 3,
  // The driver's own back-off grows to 20 s, which would outlast the end of an outage.
  backoff: () => 0,
  fetch_types: false,
});

/** Hands one `scores::database::Call` to schema.sql. */
export async function callDatabase(call: string): Promise<string> {
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error("no answer in time")), TIMEOUT_MS);
  try {
    const query = sql<[{ answer: string }]>`select wordkiln.api(${call}) as answer`;
    const [{ answer }] = await Promise.race([query, timeout]);
    return answer;
  } catch (error) {
    // As text, since the driver's error object carries the call, and with it a key's hash.
    console.error(JSON.stringify({ level: "ERROR", message: "the database failed", error: String(error) }));
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
