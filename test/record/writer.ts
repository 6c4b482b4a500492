import { openBook } from "../../src/record/book.ts";
import { openStore } from "../../src/record/store.ts";

const { place, moves, entries } = JSON.parse(process.env.WRITE ?? "");
const book = openBook(openStore(place));
const state = await book.write(moves, entries);
await book.store.close();
if (state.kind !== "rows") throw new Error(state.problem);
