import { test } from "vitest";
import { page, race } from "./race.ts";
import { setUp } from "./setup.ts";

test("twenty processes among plain-git writers lose no row and damage no line", async () => {
  const { location } = await setUp({ "STATUS.md": page([]) });
  await race(location, 20);
}, 300_000);

test("nor do they where the server refuses filters", async () => {
  const { location } = await setUp({ "STATUS.md": page([]) }, { filters: "refused" });
  await race(location, 4);
});
