// The words that are known to be harmless. A word that is not listed never approves.
import { withoutFriendlyEmoji } from "./comment-emoji.ts";

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`(?<![\\w@/:-])(?:${patterns.join("|")})(?![\\w@/])`, "gi");
}

const subject: string =
  "(?:(?:this|it|that|all|everything|(?:the |these |this )?(?:latest )?(?:changes?|patch|diff|pr)) )?(?:all )?";
const adverb: string = "(?:(?:very|really|so) )?";
const work: string =
  "(?:work|job|stuff|one|catch|find|fix(?:es)?|changes?|clean-?up|patch|pr|updates?|edits?|contributions?|improvements?|help|efforts?|turnaround)";
const helping: string =
  "(?:doing|fixing|adding|making|updating|catching|tackling|handling|addressing|contributing|working on|sticking with|taking care of)";

const approving: RegExp = anyOf(
  `${subject}(?:still )?lgtm(?: now| too)?`,
  "ship ?it",
  ":shipit:",
  `${subject}looks? ${adverb}(?:(?:good|great)(?: to me)?|fine to me)(?: now| too)?`,
  "i approve",
  "approved?",
);

/** Harmless beside an approval. By themselves they may answer any question, so they are not thanks. */
const assent: RegExp = anyOf("ok(?:ay)?", "ye[ps]", "yeah", "(?:ut)?ack", "(?:good|ready|happy) to (?:go|merge)");

const thanksAbroad: string[] = [
  "merci(?: beaucoup| bien)?",
  "danke(?: ?schön| sehr)?|vielen dank",
  "(?:muchas )?gracias",
  "(?:muito )?obrigad[oa]|valeu",
  "grazie(?: mille)?",
  "bedankt|dank ?je(?: ?wel)?",
  "tack|(?:tusen )?takk|kiitos",
  "dzięki|dziękuję|děkuji|díky|köszönöm|mulțumesc|hvala|teşekkürler|ευχαριστώ",
  "(?:большое )?спасибо|дякую",
  "(?:どうも)?ありがとう(?:ございます|ございました)?|arigatou?",
  "谢谢你?|謝謝你?|多谢|(?:非常)?感谢",
  "감사합니다|고맙습니다",
  "धन्यवाद|شكرا|תודה|terima kasih|cảm ơn|asante",
];

const pleasant: RegExp = anyOf(
  ...thanksAbroad,
  `(?:many )?(?:thanks|thank you|thx|ty|cheers)(?: (?:a lot|so much|very much|again|all|everyone))?(?: for (?:${helping} )?(?:(?:the|this|that|these|your) (?:quick )?${work}|this|that|it)| for ${helping})?`,
  "(?:much )?appreciated",
  `(?:this is )?${adverb}(?:nice|great|good|awesome|excellent|amazing|fantastic|brilliant|perfect|lovely|neat|cool|sweet|wonderful|beautiful)(?: ${work})?(?: on this| here)?`,
  "(?:well|nicely) done",
  "(?:i )?love (?:it|this)",
  "kudos|bravo|yay",
  "\\+1",
);

const punctuation: RegExp = /^[ \n.,!;—–¡！。，、-]*$/;
const mention: RegExp = /(?<![\w@/])(?:cc:? )?@[a-z\d][\w-]*(?:\/[\w-]+|\[bot\])?/gi;

/** An ellipsis trails off, `!LGTM` negates, and "@ada approved" or "approve @ada" speaks of or to someone else. */
const doubtful: RegExp = /[.。] ?[.。]|(?<!\S)!\w|@[\w/[\]-]+ +approve|^(?=.*@).*(?<!\bi )\bapprove\b/is;

/** `approving` and `pleasant` text holds nothing but listed phrases, mentions, emoji and plain punctuation. */
export function toneOf(text: string): "approving" | "pleasant" | "other" {
  if (doubtful.test(withoutFriendlyEmoji(text))) return "other";
  const unaddressed = text.replace(mention, " ");
  const words = withoutFriendlyEmoji(unaddressed);
  const unapproved = words.replace(approving, " ");
  if (unapproved !== words) {
    return punctuation.test(unapproved.replace(assent, " ").replace(pleasant, " ")) ? "approving" : "other";
  }
  const rest = words.replace(pleasant, " ");
  const onlyCallsSomeone = unaddressed !== text && rest === unaddressed;
  return punctuation.test(rest) && !onlyCallsSomeone ? "pleasant" : "other";
}

/** Whether the writer may have meant to approve. It only earns a hint, so it can be generous. */
export function soundsApproving(text: string): boolean {
  const affirmed = text.replace(/(?:\bnot|n['’]t|\bcannot) (?:yet )?(?:lgtm|approved?|look good|ship it)/gi, "");
  return /\b(?:lgtm|lgmt|ship ?it|looks? (?:good|great)|ap+roved?)\b|\/ap+(?:ro|or)v/i.test(affirmed);
}

const leadsUp: RegExp = /\b(?:type|write|say|comment|post|reply|run|use|with)(?: this| the following)?:?$/i;
const carriesOn: RegExp = /^(?:but|once|when|if|after|unless|until)\b/i;

/** A command that a sentence leads up to or carries on from is being talked about, not given. */
export function inSentence(lines: string[], index: number): boolean {
  return leadsUp.test(lines[index - 1] ?? "") || carriesOn.test(lines[index + 1] ?? "");
}
