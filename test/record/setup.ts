import { onTestFinished } from "vitest";
import type { Entry } from "../../src/record/approvals.ts";
import { openRecord } from "../../src/record/record.ts";
import { openStore, type StoreLocation } from "../../src/record/store.ts";
import { startServer } from "./server.ts";

export const fenced = (...rows: string[]) => ["```", ...rows, "```", ""].join("\n");

export const entry = (fields: Partial<Entry> = {}): Entry => ({
  change: 1,
  by: "ada",
  head: "a".repeat(40),
  at: Date.UTC(2026, 2, 3, 9, 10),
  how: "review",
  subject: "spec 10",
  specs: ["10"],
  ...fields,
});

export function recordAt(location: StoreLocation) {
  const store = openStore(location);
  onTestFinished(() => store.close());
  return openRecord(store);
}

/** A server whose wiki holds `files` (none: no wiki), with a record and a store on it, all closed after the test. */
export async function setUp(files?, options?) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  if (files) {
    server.wiki.create();
    server.wiki.commit(files);
  }
  const record = recordAt(server.location);
  return { ...server, record, store: record.store };
}
