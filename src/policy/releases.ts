// The titles of releases, as release-please, Changesets, release-plz, Lerna and people write them.

const version = String.raw`(?:v\d+|\d+\.\d+|\d{4}-\d\d)\S*`;
const named = String.raw`(?:\S+[ @])?${version}`;
const anyType = String.raw`^(?:\w+(?:\([^)]*\))?!?: ?)?`;
const chore = String.raw`^(?:(?:chore|ci|build)(?:\([^)]*\))?!?: ?)?`;
const verb = "(?:(?:prepare|prep|cut|publish|create) (?:for |the |a )?)?(?:new |next )?";

const releaseTitles: RegExp[] = [
  String.raw`^release(?:\([^)]*\))?!?:`,
  `${anyType}(?:release (?:version )?)?${version}$`,
  String.raw`${chore}${verb}release[:/ ]+(?:${named}|\d+$)`,
  String.raw`${chore}${verb}(?:${version} )?release(?: \w+)?(?<! notes| script| scripts| workflow| docs)$`,
  `${chore}(?:prepare|publish|cut) (?:for )?${named}$`,
  String.raw`${chore}version packages\b`,
  String.raw`${chore}bump (?:the )?versions?(?:$|(?: from \S+)? to ${version})`,
  String.raw`^(?:chore|build)\(release\)!?: ?(?:(?:.*[ @])?${version}|publish\b)`,
].map((pattern) => new RegExp(pattern, "i"));

/** Without emoji, a leading tag such as `[ci]`, or what trails in brackets, such as `(beta)` or `[skip ci]`. */
function bare(title: string): string {
  return title
    .replace(/:[a-z_]+:|\p{Extended_Pictographic}|\p{Variation_Selector}/gu, "")
    .replace(/^\s*\[[^\]]*\]|(?: [([][^()[\]]*[)\]])+$/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function isReleaseTitle(title: string): boolean {
  return releaseTitles.some((pattern) => pattern.test(bare(title)));
}
