// The `Due:` and `Not before:` lines of an issue's body, which people also type by hand.
import * as z from "zod/mini";
import type { Issue } from "../../github/issues/issues.ts";

const months = "january february march april may june july august september october november december".split(" ");
const spellings = [
  /^(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/i,
  /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>[a-z]{3,9})\.?,? (?<year>\d{4})/i,
];
const clock =
  /^(?:T|,? (?:at )?)(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?(?: ?(?:Z|UTC|GMT)?([+-]\d\d):?(\d\d)| ?(?:Z|UTC|GMT))?/i;
/** What may follow. Anything else, such as `pm` or `CET`, could change the time that was meant. */
const remark = /^\.?$|^(?:[,.;] | ?\(| [-–—] )(?![A-Z]{2,5}\b|\d)/;
const instant = z.iso.datetime({ offset: true });

/** NaN unless it can mean only one time. */
function timeIn(text: string): number {
  const date = spellings.map((spelling) => spelling.exec(text)).find(Boolean);
  if (!date) return Number.NaN;
  const { year, month = "", day = "" } = date.groups ?? {};
  const rest = text.slice(date[0].length);
  const [time = "", hours = "0", minutes = "00", seconds = ":00", zone, zoneMinutes] = clock.exec(rest) ?? [];
  const nth = Number(month) || months.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;
  const [mm, dd, hh] = [nth, day, hours].map((part) => String(part).padStart(2, "0"));
  const iso = `${year}-${mm}-${dd}T${hh}:${minutes}${seconds}${zone ? `${zone}:${zoneMinutes}` : "Z"}`;
  return remark.test(rest.slice(time.length)) && instant.safeParse(iso).success ? Date.parse(iso) : Number.NaN;
}

const names = { Due: "due(?: date| by| on)?", "Not before": "not[ -]before" };

export interface Dated {
  /** Of the last line that can be read. */
  at?: number;
  unreadable: string[];
}

/** A line may be a list item or a heading, and have emphasis. One that a template left blank says nothing. */
export function dateIn({ body }: Pick<Issue, "body">, name: keyof typeof names): Dated {
  const start = new RegExp(`^(?:[-+>#] ?|\\d+[.)] |\\[[ x]\\] )*${names[name]} ?: ?(.+)`, "i");
  const lines = body
    .replace(/<!--.*?-->/gs, "")
    .split(/\r\n?|\n/)
    .flatMap((line) => {
      const text = start.exec(line.replace(/[*_`]/g, "").replace(/\s+/g, " ").trim())?.[1];
      return text === undefined ? [] : [{ line: line.trim(), at: timeIn(text) }];
    });
  return {
    at: lines.findLast(({ at }) => !Number.isNaN(at))?.at,
    unreadable: lines.filter(({ at }) => Number.isNaN(at)).map(({ line }) => line),
  };
}
