import { openRecord } from "../../src/record/record.ts";
import { openStore } from "../../src/record/store.ts";

const { location, moves, entries } = JSON.parse(process.env.WRITE ?? "");
const record = openRecord(openStore(location));
const state = await record.write(moves, entries);
await record.store.close();
if (state.kind !== "rows") throw new Error(state.problem);
