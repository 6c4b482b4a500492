// The plain words that ask not to merge. They are matched in lower case, with no apostrophes or hyphens.
// Every repeat is bounded, so that matching takes linear time.

/** Commas part the phrases. */
function oneOf(phrases: string): string {
  return `(?:${phrases.trim().split(/,\s+/).join("|")})`;
}

const noun: string = oneOf("pr, pull request, changes?, patch, branch, commits?, fix, one");
const change: string = `(?:(?:this|these|that|the|my|your) ${noun}|this|these|that|it|me|anything)`;

/** Any other word after "merge" names something else, as in "merge these two functions". */
const sequel: string = oneOf(`
  yet, until, untill, till, til, before, unless, without, while, pending, during, after, if, for, as, because, since,
  now, right, just, quite, at, today, tonight, tomorrow, this week, (?:on )?(?:mon|tues|wednes|thurs|fri)day, over,
  please, pls, plz, thanks, though, but, so, and, again, anymore, either, here, i, im, ill, we, its, there,
  a (?:bit|little|moment|while|few|day|week), like this, in (?:its|this|the current), with (?:failing|red|broken),
  to see, (?:in)?to (?:main|master|trunk|develop|production)`);
const ends: string = `(?= ?(?:$|\\n|[^\\w\\s#])| ${sequel}\\b)`;
const thisChange: string = `(?: ${change})?(?: in)?${ends}`;

const opening: string = "(?<=(?:^|\\n|[^\\w\\s]|\\b(?:but|so|and)) ?)";
const sameSentence: string = "(?:[^.!?]|\\.\\w){0,120}";

const not: string = oneOf(
  "not, cannot, dont, cant, wont, shouldnt, mustnt, wouldnt, isnt, arent, never, nobody, no one",
);
const link: string = oneOf(`
  i, we, you, is, its, are, be, to, for, should, must, can, will, would, think, believe, want, going, go ahead and,
  ready, safe, ok, okay, good, comfortable, allowed, yet, still, quite, really, actually, just, probably, definitely,
  please, auto, squash and`);
const links: string = `(?: (?:${link}|${change})){0,6}`;
const subject: string = `(?:${opening}|(?:${change}|its|pr)(?: ${link}){0,3} )`;

const merge: string = oneOf("merge, merging, automerge, land, landing, ship, shipping, go in");
const merged: string = `(?:be|get|being) (?:merged|landed|shipped)${ends}`;
const merging: string = `(?:(?:(?:we|you|i|the|${change}) (?:can )?)?${merge}${thisChange}|${change} (?:is|gets|can be|will be) (?:merged|ready)|${change} (?:lands|goes in)|its merged)`;

const suggests: string = oneOf(`
  please, pls, plz, lets, let us, (?:can|could) (?:we|you), (?:we|you) (?:should|must|need to|have to), better(?: to)?,
  rather, prefer to, like to, propose(?: to)?, suggest(?: we)?, ill, (?:i|we) will, gonna, going to, we just`);
const urges: string = `${suggests}(?: (?:just|also|please|probably|maybe))?`;
const demands: string = oneOf(`
  wait, waiting, please, lets, (?<!no )needs?, must, should, ha(?:ve|s) to, want, id like, let me, recommend,
  (?:can|could|would) you`);
const prevents: string = oneOf(`
  refrain from, avoid, against, too (?:early|soon) to, hold(?: on)?, stop, block(?:ing)?, cancel, delay, postpone, pause`);

const requests: string[] = [
  // Don't merge yet. I don't think this is ready to merge.
  `${not}${links} ${merge}${thisChange}`,
  // Don't merge the migration until Monday.
  `${not}${links} merge(?: (?!two |both )[\\w#]{1,40}){1,3} (?:yet|until|till)\\b`,
  // This must not be merged. I don't think it should be merged.
  `${subject}${not}${links} ${merged}`,
  `${not}${links} ${change}${links} ${merged}`,
  // This isn't ready.
  `${subject}(?:not|isnt)(?: (?:yet|quite))? (?:ready(?! for)|mergeable)${ends}`,
  // Hold off. Holding this until Monday.
  `hold(?:ing)? (?:off|back)(?: (?:on|with|from))?(?: ${merge})?${thisChange}`,
  `(?:${opening}|(?:${urges}|im) )(?:hold|holding|blocking)(?: ${change}(?: (?:up|back|open))?${ends}| (?:until|till|for)\\b)`,
  // Putting this on hold. Blocked by #12.
  `${subject}(?:on hold${ends}|blocked (?:on|by|until)\\b(?! this))`,
  // Let's wait for Ada. Let's postpone this.
  `${urges} (?:wait(?:ing)?(?: (?:on|with))?|hold(?: on)?|postpone|defer|delay|pause|park)${thisChange}`,
  // This has to wait. Wait for the release.
  `${change} (?:should|must|(?:needs|has|will have) to) wait\\b`,
  `${opening}wait (?:for|until|till)\\b`,
  // Still waiting for Ada.
  `(?:${opening}|(?:im|i am|we are) )(?:(?:still|also|just) )?waiting (?:for|on|until)\\b`,
  // Let's leave this open for a week.
  `${urges} (?:leave|leaving|keep|keeping) ${change} open (?:for|until)\\b`,
  // Wait before merging. It needs Ada's review before it can be merged.
  `${demands}\\b${sameSentence}\\b(?:before|prior to) ${merging}`,
  `${opening}before ${merging}${sameSentence}\\b${demands}\\b`,
  `wait(?:ing)?(?: (?:a bit|a little|a while))? (?:to|with|on) ${merging}`,
  // Refrain from merging. Stop the merge.
  `${prevents} (?:the )?merg(?:e|ing)${thisChange}`,
  // Only merge after the release.
  `(?:only (?:merge|be merged)(?: ${change})?|(?:merge|be merged)(?: ${change})? only) (?:after|once|when|if)\\b`,
  // A word by itself.
  `${opening}(?:dnm|(?:concept )?nack(?: from me)?|no merg(?:e|ing))${ends}`,
  "^\\W{0,9}(?:wait|hold|hold on|stop)\\W{0,9}$",
];

/** What turns a request around when it comes just before: "no need to hold off", "why not merge this?" */
const denial: string = `(?:${not}|no (?:need|reason|point|longer)|nothing|why|if)`;
const denied: string = `\\b${denial}(?: (?:${link}|${change}|need|needs|have|see|any|a|reason|in|put|keep)){0,6} `;
/** These begin a sentence even where the full stop is missing: "not ready don't merge". */
const outright: string = oneOf("(?<!(?:we|you) )dont merge, please, lets");

/** A request may be wrapped across lines. A denial on the line above belongs to another sentence. */
const request: RegExp = new RegExp(
  `(?:\\b(?=\\w)|^)(?:(?=${outright})|(?<!${denied}))(?:${requests.join("|").replaceAll(" ", "\\s")})`,
);

/** Every request and command has one of these, and most comments have none. */
export const holdCue: RegExp =
  /merg|(?<![a-z])(?:(?:un)?hold|wait|land|ship|go(?:es)?\sin|ready|block(?:ed|ing)|postpone|defer|delay|pause|park|stop|dnm|nack|open\s(?:for|until))/i;

export function asksToWait(text: string): boolean {
  const plain = text
    .toLowerCase()
    .replace(/['’‘ʼ`]| \u0301/g, "")
    .replace(/(?<=\w)-(?=\w)/g, " ")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "));
  return request.test(plain);
}
