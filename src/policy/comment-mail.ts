/** "On Tue, 3 Mar 2026, Ada <ada@example.com> wrote:" in several languages. Mail clients wrap it. */
const attribution: RegExp =
  /^(?:On|Am|Le|El|Il|Em|Op|Den) (?=.{0,30}\d)(?:.{0,160}\n)?.{0,160}(?:wrote|écrit ?|escribió|scritto|escreveu|@.{1,80}>):[ \t]*$/m;

/** Outlook repeats the earlier message without quoting it, and that message may hold a command to copy. */
const unquotedOriginal: RegExp =
  /^(?:-{2,20} ?(?:Original|Forwarded) message ?-{2,20}|(?:_{10,80}\n{1,2})?\*{0,2}From:.{1,200}\n\*{0,2}(?:Sent|Date):)/im;

const signature: RegExp = /^-- \n(?:.{1,80}(?:\n|$)){1,4}/m;
const device: RegExp = /^(?:Sent from my (?:iPhone|iPad|Android|phone|mobile)|Get Outlook for (?:iOS|Android))\.?$/gim;
const reservation: RegExp = /\?|\b(?:no|not|but|only|unless|until|after|once|if|wait|hold|except|please)\b|n['’]t\b/i;

export interface Mail {
  /** What stands above the first trailer. Nothing below it ever approves. */
  reply: string;
  /** Whether the writer went on below the quoted message, where a condition could stand. */
  continues: boolean;
}

export function unquotedLines(text: string): string[] {
  return text.split("\n").filter((line) => !/^ {0,3}>/.test(line));
}

export function splitMail(body: string): Mail {
  const original = body.search(unquotedOriginal);
  const own = (original < 0 ? body : body.slice(0, original))
    .replace(device, "")
    .replace(signature, (block) => (reservation.test(block) ? block : ""));
  const heading = attribution.exec(own);
  if (heading === null) return { reply: own, continues: false };
  const below = unquotedLines(own.slice(heading.index + heading[0].length));
  return { reply: own.slice(0, heading.index), continues: below.some((line) => line.trim() !== "") };
}
