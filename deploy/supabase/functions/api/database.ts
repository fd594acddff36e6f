// The pool that the wasm is handed. Every message goes to the one function of schema.sql.

import postgres from "postgres";
import { schemaScript, schemaVersion } from "./generated/edge.js";

/** Inside the 8 s for which the app waits. */
const TIMEOUT_MS = 5_000;
/** The schema is missing, its `api` is, or it is of an earlier version. */
const OUTDATED_CODES = ["3F000", "42883", "WV425"];

// The driver sends from `setImmediate`, for which Deno 2.8 does not wake inside a request until another timer is due.
// A timer in its place would add milliseconds to each round trip.
Object.assign(globalThis, {
  setImmediate(work: () => void): { isCleared: boolean } {
    const task = { isCleared: false };
    queueMicrotask(() => task.isCleared || work());
    return task;
  },
  clearImmediate: (task?: { isCleared: boolean } | null) => task && (task.isCleared = true),
});

const url = Deno.env.get("WORDKILN_DB")?.trim() || Deno.env.get("SUPABASE_DB_URL")?.trim() || "";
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
const pool = postgres(url, options);

export interface Transaction {
  send(message: string): Promise<string>;
  commit(): Promise<unknown>;
  /** After a commit it does nothing. */
  rollBack(): void;
}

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

async function withSchema<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof postgres.PostgresError && OUTDATED_CODES.includes(error.code))) throw error;
    await (migration ??= migrate());
    return await work();
  }
}

async function query(sql: postgres.Sql | postgres.TransactionSql, message: string): Promise<string> {
  const rows = await sql<{ answer: string }[]>`select wordkiln.answer(${schemaVersion()}, ${message}) as answer`;
  return rows[0]?.answer ?? "";
}

async function inTime<Answer>(work: Promise<Answer>): Promise<Answer> {
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error("no answer in time")), TIMEOUT_MS);
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

export function send(message: string): Promise<string> {
  return inTime(withSchema(() => query(pool, message)));
}

/** The driver ends a transaction with its callback, which here waits to hear which way. */
export function begin(lock: string): Promise<Transaction> {
  const [opened, verdict] = [Promise.withResolvers<Transaction>(), Promise.withResolvers<boolean>()];
  const rollBack = () => verdict.resolve(false);
  const commit = () => {
    verdict.resolve(true);
    return inTime(ended);
  };
  const ended: Promise<unknown> = withSchema(() =>
    pool.begin(async (sql) => {
      await query(sql, lock);
      opened.resolve({ send: (message) => inTime(query(sql, message)), commit, rollBack });
      if (!(await verdict.promise)) throw new Error("it was rolled back");
    })
  );
  ended.catch(opened.reject);
  const transaction = inTime(opened.promise);
  transaction.catch(rollBack);
  return transaction;
}
