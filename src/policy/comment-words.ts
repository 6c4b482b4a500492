// Everything here is a list of what is known to be harmless. A word or emoji that is not listed never approves.

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`(?<![\\w@/:-])(?:${patterns.join("|")})(?![\\w@/])`, "gi");
}

const subject: string = "(?:(?:this|it|that|all|everything|(?:the |these )?changes?) )?(?:all )?";
const adverb: string = "(?:(?:very|really|so) )?";
const work: string =
  "(?:work|job|stuff|one|catch|find|fix(?:es)?|changes?|clean-?up|patch|pr|updates?|contribution|improvement|help|effort|turnaround)";

const approving: RegExp = anyOf(
  "lgtm",
  "ship ?it",
  ":shipit:",
  `${subject}looks? ${adverb}(?:good|great)(?: to me)?(?: now)?`,
  "i approve",
  "approved?",
);

const pleasant: RegExp = anyOf(
  `(?:many )?(?:thanks|thank you|thx|ty|cheers)(?: (?:a lot|so much|very much|again|all|everyone))?(?: for (?:(?:the|this|your) (?:quick )?${work}|(?:doing |fixing )?this))?`,
  "(?:much )?appreciated",
  `(?:this is )?${adverb}(?:nice|great|good|awesome|excellent|amazing|fantastic|brilliant|perfect|lovely|neat|cool|sweet|wonderful|beautiful)(?: ${work})?(?: on this| here)?`,
  "(?:well|nicely) done",
  "(?:i )?love (?:it|this)",
  "kudos|bravo|yay",
  "\\+1",
);

const mention: RegExp = /(?<![\w@/])(?:cc:? )?@[a-z\d][\w-]*(?:\/[\w-]+|\[bot\])?/gi;

const shortcodeNames: string = `\\+1 thumbsup ok_hand clap raised_hands pray muscle handshake wave metal v bow
  tada confetti_ball partying_face balloon champagne clinking_glasses beer beers cake gift trophy 1st_place_medal crown
  rocket ship sparkles star star2 dizzy zap fire 100 gem rainbow sunny unicorn chipmunk octocat
  white_check_mark heavy_check_mark ballot_box_with_check green_circle ok cool
  heart hearts heart_eyes sparkling_heart two_hearts heart_hands (?:green|blue|purple|yellow|orange)_heart
  smile smiley grinning grin blush relaxed slightly_smiling_face sunglasses star_struck hugs saluting_face`;
const shortcode: RegExp = new RegExp(`:(?:${shortcodeNames.split(/\s+/).join("|")}):`, "g");
const emoji: RegExp =
  /[👍👌👏🙌🙏💪🤝👋🤘✌🙇🎉🎊🥳🎈🍾🥂🍺🍻🍰🎁🏆🥇👑🚀🚢✨⭐🌟💫⚡🔥💯💎🌈☀🦄🐿✅✔☑🟢🆗🆒❤♥😍🥰💖💕🫶💚💙💜💛🧡😄😃😀😁😊☺🙂😎🤩🤗🫡]\uFE0F?\p{Emoji_Modifier}?(?:\u200D[♀♂]\uFE0F?)?/gu;
const smiley: RegExp = /(?<!\S)(?::-?[)D]|<3)(?!\S)/g;

/** An ellipsis trails off, `!LGTM` negates, and "@ada approved" or "approve @ada" speaks of or to someone else. */
const doubtful: RegExp = /\. ?\.|(?<!\S)!\w|@[\w/[\]-]+ +approve|^(?=.*@).*(?<!\bi )\bapprove\b/is;

export function withoutFriendlyEmoji(text: string): string {
  return text.replace(shortcode, " ").replace(emoji, " ").replace(smiley, " ");
}

/** `approving` and `pleasant` text holds nothing but listed phrases, mentions, emoji and plain punctuation. */
export function toneOf(text: string): "approving" | "pleasant" | "other" {
  if (doubtful.test(withoutFriendlyEmoji(text))) return "other";
  const unaddressed = text.replace(mention, " ");
  const words = withoutFriendlyEmoji(unaddressed);
  const unapproved = words.replace(approving, " ");
  const rest = unapproved.replace(pleasant, " ");
  if (!/^[ \n.,!;—–-]*$/.test(rest)) return "other";
  if (unapproved !== words) return "approving";
  const onlyCallsSomeone = unaddressed !== text && rest === unaddressed;
  return onlyCallsSomeone ? "other" : "pleasant";
}

/** Whether the writer may have meant to approve. It only earns a hint, so it can be generous. */
export function soundsApproving(text: string): boolean {
  const affirmed = text.replace(/(?:\bnot|n['’]t|\bcannot) (?:yet )?(?:lgtm|approved?|look good|ship it)/gi, "");
  return /\b(?:lgtm|lgmt|ship ?it|looks? (?:good|great)|ap+roved?)\b|\/ap+(?:ro|or)v/i.test(affirmed);
}
