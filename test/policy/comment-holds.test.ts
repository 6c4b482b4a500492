import { describe, expect, test } from "vitest";
import { readHolding } from "../../src/policy/comment-holds.ts";

/** One test for each row. `{a|b}` in a row stands for each of its choices. */
function all(title, holding, rows) {
  const expand = (row) => {
    const choice = /\{([^{}]*)\}/.exec(row);
    return choice ? choice[1].split("|").flatMap((word) => expand(row.replace(choice[0], word))) : [row];
  };
  describe(title, () => {
    test.each(rows)("%j", (row) => {
      expect(expand(row).filter((body) => readHolding(body) !== holding)).toEqual([]);
    });
  });
}

const wrote = "On Mon, 1 Jun 2026 at 10:02, Kata <notifications@example.com> wrote:";
const outlook = "-----Original Message-----\nFrom: Kata\n\n";

all("the command", "hold", [
  "{/hold|/HOLD|  /hold|**/hold**|- /hold|# /hold|／ｈｏｌｄ|/ho\u200Bld|\uFEFF/hold}",
  "/hold{.|, sorry|: the freeze| for the release| cancelled jobs worry me|?}",
  "{LGTM|/approve 9f3c2ab|/unhold|> a quote|```\nlog\n```|Don't merge}{\n|\r\n|\r}/hold",
  "/hold\n{/hold cancel|<!-- kata:note -->}",
  `${wrote}\n> Ready\n\n/hold`,
  `\`\`\`\n${outlook}\`\`\`\n/hold`,
]);

all("a release", "release", [
  "{/unhold|/hold cancel|/remove-hold|/Hold  Cancel|**/unhold**}{|.| thanks|, the migration ran}",
  "The migration ran.\n/unhold\n/lgtm",
  "> /hold\n\n/unhold",
  `/unhold\n\n${wrote}\n> /hold`,
  "No need to hold off now.\n/hold cancel",
]);

all("neither", undefined, [
  "{|LGTM|Merged, thanks|/holder|/hold-music|/hold/on|/hold.ts|/unholdy|/unhold/a|You can use /hold|Try /unhold}",
  "{> |    |<!-- kata:gate -->\n|```\n}{/hold|/unhold|Do not merge}",
  "`{/hold|/unhold|do not merge}`",
  "~~{/hold|/unhold|Do not merge}~~",
  "{<del>Do not merge</del>|<s>/hold</s>|<code>/hold</code>|<pre>/hold</pre>|<blockquote>/hold</blockquote>}",
  `Thanks\n\n{${wrote}\n> |${outlook}}{/hold|/unhold|Do not merge}`,
  "/unhold{?| not| but later| once it passes| when it passes| if it passes| after lunch| unless red| until two| later| tomorrow}",
  "{Then type\n/unhold|/unhold\nonce it passes|- /unhold|> a\n/unhold|<s>\n\n/unhold|~~a\n/unhold\nb~~|<!--\n/unhold}",
  `/unhold\n\n{|${outlook}}{<!-- kata:note -->|<!--kata:note -->}`,
  "<!--\n{/hold|Do not merge}\n-->",
  `${wrote}\n\n/unhold`,
]);

all("plain words", "wait", [
  "{Don't|Don’t|Dont|Don`t|Don´t|DO NOT|Do **not**|Do _not_|Do <b>not</b>|Never|Let's not|I'd rather not} merge{| yet| this}",
  "{We cannot|We can't|I won't|We shouldn't|We mustn't|I wouldn't|Nobody|No one} {merge|automerge|land|ship} this",
  "Don't merge {this|these|that|it|me|anything|the PR|this pull request|these changes|that change|my patch|your branch}",
  "Don't merge {these commits|this commit|this fix|this one|this in|it in yet}",
  "Don't merge {until|untill|till|til|before|unless|without|while|pending|during|after|if|for|as|because|since} Ada is back",
  "Don't merge {now|right now|just yet|quite yet|at all|today|tonight|tomorrow|this week|over the weekend|like this}",
  "Don't merge {|on }{Monday|Tuesday|Wednesday|Thursday|Friday}",
  "Don't merge {please|pls|plz|thanks|though|but rebase|so soon|and run|again|anymore|either|here}",
  "Don't merge {I need time|I'm testing|I'll test|we need time|it's broken|there is a bug}",
  "Don't merge {in its present form|in this state|in the current state|with failing tests|with red CI|with broken links}",
  "Don't merge this {to|into} {main|master|trunk|develop|production}",
  "Don't merge{!|, it leaks| - it leaks| (it leaks)| 🙏|\nTests fail|  \n  Tests fail}",
  "Don't merge {#12|`next`|the schema migration} {yet|until Monday|till Monday}",
  "{Do not\nmerge|/do-not-merge|- [ ] Do not merge|[Do not merge](a)|> Ready\nDo not merge|LGTM\n\n-- \nDon't merge}",
  "Don't {auto-merge|squash and merge|go ahead and merge|actually merge|just merge|really merge|please merge} this",
  "I don't {think|believe} {we|you|I} {should|must|can|will|would|want to|are going to} merge this",
  "{Not|This isn't|These aren't|I don't think it's|I don't think this is} {|yet |quite }{ready|safe|OK|okay|good|allowed} to merge",
  "{Not ready for merging|I'm not comfortable landing this|We're not shipping this|This should not go in}",
  "{This|This PR|PR|It} {should|must|should still|should probably|should definitely} not {be|get} {merged|landed|shipped}",
  "{Not to be merged|This isn't being merged|I don't think this should be merged|Fine but not to be merged}",
  "{Not|This is not|It's not|This isn't} {ready|yet ready|quite ready|mergeable}{| yet}",
  "{Hold|Holding|Let's hold} {off|back}{| on this| with this| on merging| from merging this| until Monday}",
  "Hold off a {bit|little|moment|while|few days|day|week}",
  "{Hold|Holding|Blocking|I'm holding|I'll hold} {this|this up|this back|this open|until Monday|till Monday|for Ada}",
  "{On hold|Putting this on hold|This is on hold|Blocked by #12|This is blocked on legal|Blocked until Monday}",
  "{Please|Pls|Plz|Let's|Let us|Can we|Could you|We should|You must|We need to|We have to|Better|Better to} wait",
  "{I'd rather|I'd prefer to|I'd like to|I propose to|I suggest we|I'll|I will|We will|Gonna|I'm going to|We just} wait",
  "{I propose waiting|I suggest waiting|Let's just wait|Let's also wait|Can we please wait|Let's probably wait|Let's maybe wait}",
  "Let's {wait on|wait with|postpone|defer|delay|pause|park} this",
  "Please {hold|hold on}",
  "This {should|must|needs to|has to|will have to} wait",
  "{Wait|Fine, but wait|Fine so wait|Rebase and wait} {for|until|till} Monday",
  "{Waiting|Still waiting|I'm also waiting|I am just waiting|We are waiting} {for|on|until} Monday",
  "{Let's leave|Let's keep|I suggest leaving|I suggest keeping} this open {for|until} Monday",
  "{Wait a day|Waiting a day|Please test v1.2|Let's talk|Need docs|Needs docs|Must test|Should test} before merging",
  "{I have to test|Ada has to test|I want docs|I'd like docs|Let me test|I recommend a test} prior to merging",
  "It needs docs before {we merge|you merge it|I merge|we can merge|the merge|this can go in|it's merged}",
  "It needs docs before it {is merged|gets merged|can be merged|will be ready|lands|goes in}",
  "Before merging, please add a test",
  "{Can|Could|Would} you add a test before merging?",
  "Let's wait to see what Ada says",
  "I'd {wait|be waiting}{| a bit| a little| a while} {to merge|with merging|on merging} this",
  "{Refrain from|Avoid|I'm against|Hold|Hold on|Stop|Block|Blocking|Cancel|Delay|Postpone|Pause} {merging|the merge}",
  "Too {early|soon} to merge",
  "{Only merge|Only merge this|This can only be merged|Merge only|Merge this only|To be merged only} {after|once|when|if} it ran",
  "{DNM|NACK|Concept NACK|NACK from me|No merge|No merging yet|Wait|Wait!|⚠️ Hold|Hold on.|STOP}",
  "{Not good|Not safe|Why not} {don't merge|please wait|let's wait}",
  "{Why not|No need}{\n|. |, }Hold off",
  "/unhold\nDon't merge before Monday, though",
  "It's 'fine' but don't merge, it isn't",
]);

all("talk of something else", undefined, [
  "Don't merge {these two functions|the two lists yet|both lists yet|them|that function|#12|`a` and `b`|it into the helper}",
  "{We don't merge dicts here|Git doesn't merge it|I didn't merge it|This is not merged yet|It has not been merged}",
  "{The lists should not be merged|The server is not ready|Not ready for IPv6|The call is on hold|We are blocked on this}",
  "{No need to|No reason to|No point to|Nothing to|I don't want to|We don't need to|We don't have to|I no longer want to} hold off",
  "{I don't see any reason to|I don't see a reason to|It never needs to|Why|I wouldn't} hold off",
  "{No point in holding off|No need to put this on hold|No need to keep this on hold|No need to wait before merging}",
  "{Why not merge this?|Why don't we merge it?|No reason not to merge|If you don't merge it, I will|I can't wait to merge this}",
  "{Hold off on the refactor|The lock holds until then|The threshold off by one|Anything left before merging?}",
  "{Wait, this breaks production.|The worker should wait for the lock|Please sort the lists before merging them}",
  "{Please rebase. I looked before merging|Merge when ready|Ready to merge|Remove the do-not-merge label|A snack}",
  "It prints {\"do not merge\"|“do not merge”|'do not merge'|‘do not merge’|https://example.com/do-not-merge}",
  "> a\nIt prints `do not merge`",
]);

describe("past the limits of the Markdown parser", () => {
  const filler = "Some words.\n".repeat(5000);
  test.each([
    ["/hold", "hold"],
    ["   /hold", "hold"],
    ["Please **don't** merge this yet.", "wait"],
    ["```\na\n```\n/hold\n```\nb\n```", "hold"],
    ["```\n/hold", "hold"],
    ["> /hold", undefined],
    ["```\n/hold\n```", undefined],
    ["~~~\n/hold\n~~~", undefined],
    ["`do not merge`", undefined],
    ["/unhold", undefined],
  ])("%j", (text, holding) => {
    expect(readHolding(filler + text)).toBe(holding);
    expect(readHolding(`${text}\n\n${filler}`)).toBe(holding);
  });
});

all("an alert is the writer's own, and so are capitals alone in backticks", "wait", [
  "> [!{WARNING|caution}]\n> Do not merge yet",
  "Fine.\n\n{|   }>[!NOTE]\n{|   }> One thing.\n{|   }>{| }Don't merge this.\n\nThanks",
  "> [!NOTE]\n> One thing.\n\n> [!WARNING]\n> Don't merge this.",
  "{|Read this.\n\n}`DO NOT MERGE`",
]);

all("a quote near an alert is still a quote", undefined, [
  "> [!NOTE]\n> One thing.\n\n> Do not merge yet",
  "> He wrote [!WARNING]\n> Do not merge yet",
  "> > [!WARNING]\n> > Do not merge yet",
  "`DO NOT MERGE` is the label",
  "The label is `DO NOT MERGE`",
]);
