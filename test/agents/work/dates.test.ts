import { expect, test } from "vitest";
import { dateIn } from "../../../src/agents/work/dates.ts";

test.each([
  ["Not before: 2030-01-05", "2030-01-05"],
  ["Not before: 2030-01-05 09:00", "2030-01-05T09:00Z"],
  ["Not before: 2030-01-05T09:00:30.5+02:00", "2030-01-05T07:00:30.5Z"],
  ["not before: 2030/1/5 at 9:00 UTC.", "2030-01-05T09:00Z"],
  ["- Not before: 2030-01-05", "2030-01-05"],
  ["  * [ ] __Not before__: `2030-01-05`\r", "2030-01-05"],
  ["Not before: 2030-01-05 (after the release)", "2030-01-05"],
  ["**Not before:** June 5, 2026", "2026-06-05"],
  ["1. Not before: 5th Sept 2026, once it ships", "2026-09-05"],
  ["Not before: 2020-01-01\nNot before: 2030-01-05", "2030-01-05"],
])("%j is read", (body, time) =>
  expect(dateIn({ body }, "Not before")).toEqual({ at: Date.parse(time), unreadable: [] }),
);

test.each([
  ...["05/06/2030", "June 5", "next week", "2030-02-31", "2030-01", "2030-01-055", "Smarch 5, 2030"],
  ...["2030-01-05 9:00 pm", "2030-01-05 09:00 CET", "2030-01-05 09:00 (CET)", "2030-01-05, 9pm", "2030-01-05 25:00"],
])("%j is unreadable", (text) => {
  expect(dateIn({ body: `Due: ${text}` }, "Due")).toEqual({ unreadable: [`Due: ${text}`] });
});

test.each(["**Due:**", "Due: <!-- a date -->", "Due to a bug: 2030-01-05", "It is due: 2030-01-05"])(
  "%j says nothing",
  (body) => {
    expect(dateIn({ body }, "Due")).toEqual({ unreadable: [] });
  },
);
