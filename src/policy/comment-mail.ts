/** "On Tue, 3 Mar 2026, Ada <ada@example.com> wrote:" in several languages. Mail clients wrap it. */
const attribution: RegExp =
  /^(?:On|Am|Le|El|Il|Em|Op|Den) (?=.{0,30}\b20\d\d\b)(?:.{0,160}\n)?.{0,160}(?:wrote|écrit ?|escribió|scritto|escreveu|@.{1,80}>):[ \t]*$/m;

/** Outlook repeats the earlier message without quoting it, and that message may hold a command to copy. */
const unquotedOriginal: RegExp =
  /^(?:-{2,20} ?(?:Original|Forwarded) message ?-{2,20}|_{10,80}\n{1,2}\*{0,2}From:|\*{0,2}From:.{1,200}\n\*{0,2}Sent:)/im;

const signature: RegExp = /(?<=^|\n)-- (?:\n.{1,80}){1,4}$/;
const device: RegExp = /^(?:Sent from my (?:iPhone|iPad|Android|phone|mobile)|Get Outlook for (?:iOS|Android))\.?$/gim;
const reservation: RegExp = /\?|\b(?:no|not|but|only|unless|until|after|once|if|wait|hold|except|please)\b|n['’]t\b/i;

export interface Mail {
  /** What stands above the first trailer. Nothing below it ever approves. */
  reply: string;
  /** Whether an earlier message follows the reply. */
  quotes: boolean;
  /** Whether the writer went on below the quoted message, where a condition could stand. */
  continues: boolean;
}

export function unquotedLines(text: string): string[] {
  return text.split("\n").filter((line) => !/^ {0,3}>/.test(line));
}

function unsigned(text: string): string {
  return text
    .replace(device, "")
    .trimEnd()
    .replace(signature, (block) => (reservation.test(block) ? block : ""));
}

export function splitMail(body: string): Mail {
  const original = body.search(unquotedOriginal);
  const own = original < 0 ? body : body.slice(0, original);
  const heading = attribution.exec(own);
  const above = own.slice(0, heading?.index);
  const below = heading === null ? "" : unquotedLines(own.slice(heading.index + heading[0].length)).join("\n");
  const quotes = above !== body;
  // Mail headers inside a code block were pasted, and the writer may go on after them.
  const pasted = original >= 0 && /```|~~~|<!--/.test(above);
  return { reply: unsigned(above), quotes, continues: pasted || unsigned(below).trim() !== "" };
}
