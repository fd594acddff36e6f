// Other players, who reach the real server through its API.

import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import type { Server } from "./server.ts";
import type { Game } from "./stored.ts";

export interface Row {
  id: number;
  player: string;
  name: string;
  score: number;
  word?: string;
}

export const keyOf = (name: string) => createHash("sha256").update(name).digest("hex");

export async function postAs(server: Server, name: string, { mode, seed, log, rules, lang }: Game): Promise<Row> {
  const response = await fetch(`${server.url}api/scores`, {
    method: "POST",
    headers: { authorization: `Bearer ${keyOf(name)}`, connection: "close" },
    body: JSON.stringify({ rules, mode, seed: `${seed}`, lang, log, name, duration_ms: 83_456 }),
  });
  const answer = await response.text();
  expect(response.status, answer).toBe(201);
  return JSON.parse(answer);
}

export async function reportAs(server: Server, name: string, { id }: Row, reason = ""): Promise<void> {
  const headers = { authorization: `Bearer ${keyOf(name)}`, connection: "close" };
  const request = { method: "POST", headers, body: JSON.stringify({ reason }) };
  expect((await fetch(`${server.url}api/scores/${id}/report`, request)).status).toBe(201);
}

export async function rowsOn(server: Server, mode: string, rules = 1, lang?: string): Promise<Row[]> {
  const address = `${server.url}api/leaderboard?mode=${mode}&rules=${rules}${lang ? `&lang=${lang}` : ""}`;
  const response = await fetch(address, { headers: { connection: "close" } });
  return (await response.json()).rows;
}
