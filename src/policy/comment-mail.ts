/** "On Tue, 3 Mar 2026, Ada <ada@example.com> wrote:" in several languages. Mail clients wrap it. */
const attribution: RegExp =
  /^(?:On|Am|Le|El|Il|Em|Op|Den) (?=.{0,30}\b20\d\d\b)(?:.{0,160}\n)?.{0,160}(?:wrote|écrit ?|escribió|scritto|escreveu|@.{1,80}>):[ \t]*$/m;

/** Outlook repeats the earlier message without quoting it, and that message may hold a command to copy. */
const unquotedOriginal: RegExp =
  /^(?:-{2,20} ?(?:Original|Forwarded) message ?-{2,20}|_{10,80}\n{1,2}\*{0,2}From:|\*{0,2}From:.{1,200}\n\*{0,2}Sent:)/im;

const devices: string[] = [
  "Sent from my (?:iPhone|iPad|Android|BlackBerry|(?:Samsung )?Galaxy|Pixel|mobile|phone)(?: (?:smart)?phone| device)?",
  "(?:Sent (?:from|with|via)|Get) (?:Outlook|Gmail|(?:Yahoo |Proton ?)?Mail|GitHawk|Superhuman)(?: (?:for|on) (?:iOS|iPhone|Android|Windows(?: 10)?)| Mobile| secure email)?",
  "Von meinem (?:iPhone|iPad) gesendet",
  "(?:Envoyé de mon|Enviado (?:desde mi|do meu)|Inviato da|Verstuurd vanaf mijn|Skickat från min|Отправлено с) (?:iPhone|iPad)",
  "发自我的 ?iPhone|iPhoneから送信",
];
const device: RegExp = new RegExp(`^(?:${devices.join("|")})\\.?(?: ?<https?:[^\\s>]+>)?$`, "gim");

/** Up to six lines under `--`, or under a closing such as "Regards,". */
const signature: RegExp =
  /(?<=^|\n)(?:-- ?|(?:(?:best|kind|warm) )?regards,?|(?:best|cheers|thanks|thank you|sincerely),)((?:\n{1,2}.{1,80}){1,6})$/i;
const contact: RegExp = /https?:\/\/\S+|www\.\S+|\S+@\S+|\b(?:of|at|and|de|van|von)\b/g;
/** Names, titles and numbers. A word in lower case, or in a script without capitals, may be part of a sentence. */
const nameplate: RegExp = /^(?:\p{Lu}[\p{L}'’]*(?![\p{L}'’])|[\d\s.,:|&()+/*-])*$/u;
const reservation: RegExp =
  /\b(?:no|not|but|only|unless|until|after|once|if|wait|hold|except|please|pending|later|tomorrow|needs?|blocked|broken|stop|nack|wip|dnm|todo|ps)\b|n['’]t\b|(?<!\S)-1\b/i;

export interface Mail {
  /** All that the writer may have typed, which leaves out an earlier message that is repeated without quote marks. */
  typed: string;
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
    .replace(signature, (block, lines: string) =>
      nameplate.test(lines.replace(contact, "")) && !reservation.test(lines) ? "" : block,
    );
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
  return {
    typed: pasted ? body : own,
    reply: unsigned(above),
    quotes,
    continues: pasted || unsigned(below).trim() !== "",
  };
}
