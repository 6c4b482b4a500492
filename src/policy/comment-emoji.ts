// An emoji is friendly unless it is listed here as negative or doubtful. Most faces are, so there it is the other way.

const faces: RegExp =
  /[☹\u{1F600}-\u{1F64B}\u{1F64D}\u{1F64E}\u{1F910}-\u{1F917}\u{1F920}-\u{1F92F}\u{1F970}-\u{1F97A}\u{1F9D0}\u{1FAE0}-\u{1FAEF}]/u;
const friendlyFaces: RegExp = /[😀😁😃😄😆😇😉😊😋😌😍😎😘😸😺😻🙂🙆🙇🤓🤗🤠🤩🥰🥳🫡]/u;

/** Each row has the emoji of one meaning, and the words of their shortcodes. */
const unfriendly: Record<string, [emoji: string, words: string]> = {
  no: [
    "👎🖕❌❎✖🚫⛔🛑🚷🚳🚭🚯🚱📵🔞✋🤚🖐🫷🫸🔴🟥⭕➖🔻📉💔🥀🗑🔒🔐↔",
    "thumbsdown down fu finger x negative multiplication no not non do stop hand splayed red o minus downwards broken wilted wastebasket lock underage",
  ],
  danger: [
    "⚠🚨🚩☢☣💣🧨💥💀☠⚰🪦💩🐛🐞🪲🪳🆘🧯👿👹👺💢🗯‼🩹",
    "warning rotating triangular radioactive biohazard bomb firecracker boom collision skull coffin headstone poop hankey shit bug beetle cockroach sos extinguisher imp ogre goblin anger bangbang bandage",
  ],
  later: [
    "⏳⌛⏰⏱⏲🕰⌚⏸⏹🚧🏗🚦🚥🟡🟨🟠🟧🔜💤📅📆🗓🔄🔁↩⏪🔙",
    "hourglass clock stopwatch watch pause construction traffic circle square soon zzz date calendar arrows repeat hook rewind back",
  ],
  doubt: [
    "❓❔⁉❗❕👀👁🔍🔎💭💬🤷🤦🤞🤏🤌🫳",
    "question interrobang exclamation eyes eye mag thought speech shrug shrugging facepalm facepalming fingers pinching",
  ],
};

const faceWords: string = `face thinking confused neutral expressionless unamused grimacing smirk pensive sleepy sleeping
  worried frowning hushed astonished flushed anguished fearful sweat cry crying sob scream confounded persevere
  disappointed weary triumph rage pout pouting angry mouth eyebrow tongue mask head joy rofl evil woman man trollface
  suspect hurtrealbad feelsgood finnadie goberserk godmode`;

/** Shortcodes that people make up, and the two that are read as words. */
const plainWords: string =
  "wip hold wait later todo fixme blocked nope nack dnm needs first maybe but if fail failed reject rejected shipit lgtm";

const unfriendlyEmoji: RegExp = new RegExp(
  `[🕐-🕧${Object.values(unfriendly)
    .map(([emoji]) => emoji)
    .join("")}]`,
  "u",
);
const unfriendlyWords: Set<string> = new Set(
  [faceWords, plainWords, ...Object.values(unfriendly).map(([, words]) => words)].join(" ").split(/\s+/),
);

/** These have an unfriendly word in their names. */
const friendlyNames: RegExp =
  /^(?:ok_(?:hand|man|woman)|(?:slightly_smiling|partying|saluting|nerd|cowboy_hat|sun_with)_face|heart_eyes(?:_cat)?|green_(?:circle|square)|bowing_(?:wo)?man|smiling_face_with_three_hearts)$/;

const shortcode: RegExp = /:(\+1|100|1st_place_medal|[a-z][a-z_-]*\d{0,4}):/g;
const emoji: RegExp = /\p{RI}{2}|\p{ExtPict}\uFE0F?\p{EMod}?(?:\u200D\p{ExtPict}\uFE0F?\p{EMod}?)*/gu;
const smiley: RegExp = /(?<!\S)(?:[:;=]-?[)D]|<3|\\o\/|\^_?\^)(?!\S)/g;

function isFriendlyName(name: string): boolean {
  return friendlyNames.test(name) || !name.split(/[_\d-]/).some((word) => unfriendlyWords.has(word));
}

function isFriendly(symbol: string): boolean {
  return faces.test(symbol) ? friendlyFaces.test(symbol) : !unfriendlyEmoji.test(symbol);
}

export function withoutFriendlyEmoji(text: string): string {
  return text
    .replace(shortcode, (code, name: string) => (isFriendlyName(name) ? " " : code))
    .replace(emoji, (sequence) => ([...sequence].every(isFriendly) ? " " : sequence))
    .replace(smiley, " ");
}
