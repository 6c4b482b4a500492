import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readComment } from "../../src/policy/comment.ts";

const sha = "9f3c2ab6d1e04c7788a05b3e2f61c9d40a7be215";
const wrote = "On Mon, 1 Jun 2026 at 10:02, Kata <notifications@example.com> wrote:";
const outlook = "________________________________\nFrom: Kata <notifications@example.com>\nSent: Monday\n\n";

function all(said, bodies) {
  test.each(bodies)("%j", (body) => {
    expect(readComment(body)).toMatchObject(said);
    expect(readComment(`\uFEFF${body.replaceAll("\n", "\r\n")}\r\n`)).toEqual(readComment(body));
  });
}

describe("approves", () => {
  all({ kind: "approve" }, [
    ...["lgtm.", "**Approved**", "# LGTM", "Ship it 🚀", "I approve", "This looks great to me, thank you!"],
    ...["@bob LGTM 👍🏽", "LGTM :+1: :)", "Really nice work.\n\nLooks good", "LGTM, thanks for the quick fix @bob"],
    ...[
      "/approve",
      "  /LGTM  ",
      "/approve, thanks!",
      "/approve 🎉",
      "Great work, thanks @bob\n/approve",
      "/lgtm\n/approve",
      "LGTM\n/approve",
      `I read all of it.\n/approve ${sha}`,
      `/approve ${sha}\n/retest`,
      `/approve ${sha}\n/hold for the release`,
      `/hold cancel\n/approve ${sha}`,
    ],
    ...["> Is it ready?\n\nLGTM", "LGTM <!-- note -->", "<!-- note -->\n/approve", "LGTM\n\n```\nok\n```"],
    'LGTM\n\n<img width="20" src="https://example.com/a.png?raw=1" />',
    `See https://example.com/run?id=1\n\n/approve ${sha}`,
    `LGTM\n\n${wrote}\n\n> Not approved?`,
    `LGTM\n\n${wrote.replace("> wrote", ">\nwrote")}\n> Blocked`,
    `Approved\n\n${outlook}Blocked: is it ready?`,
    "LGTM\n\nSent from my iPhone",
    "LGTM\n\n-- \nAda\nAcme",
  ]);

  test.each([
    [`/approve ${sha}`, sha],
    ["/Approve  9F3C2AB thanks", "9f3c2ab"],
    [`/approve\u00A0${sha}.`, sha],
    [`/lgtm\n/approve ${sha}\n/approve ${sha}`, sha],
  ])("%j names a head", (body, named) => {
    expect(readComment(body)).toEqual({ kind: "approve", sha: named, command: true });
  });

  test("`kata approve` names a head", () => {
    expect(readComment(`/approve ${sha}\n\n<!-- kata:approve -->\n`)).toEqual({ kind: "approve", sha });
  });

  test("a command without a SHA names none", () => {
    expect(readComment("Thanks\n/approve")).toEqual({ kind: "approve", command: true });
  });

  test("approving words are no command", () => {
    expect(readComment("LGTM")).toEqual({ kind: "approve" });
  });
});

describe("is a near miss", () => {
  all({ kind: "remark", nearMiss: true }, [
    ...["LGTM?", "LGTM？", "LGTM ❓", "LGTM...", "LGTM…", "!LGTM", '"LGTM"', "`LGTM`", "~~LGTM~~", "~LGTM~"],
    ...["LGTM if CI passes", "almost LGTM", "LGTM\n\nbut rename it first", "LGTM-ish", "LGTM -1", "looks good so far"],
    ...["LGTM 👎", "LGTM 🤔", "LGTM 🙃", "LGTM ❌", "LGTM :-1:", "LGTM :thinking:", "LGTM :(", "LGTM :/", "LGTM ❤️‍🩹"],
    ...["@ada approve", "approve, @ada", "@ada approved", "@ada 👍 approved", "- [ ] LGTM", "- [ ] /approve"],
    ...["[LGTM](https://example.com)", "[/approve](https://example.com)", "LGTM [but](https://example.com)"],
    ...["<del>LGTM</del>", "<s>\n\n/approve\n\n</s>", "<blockquote>\n\nLGTM", "<code>/approve</code>"],
    ...["<details>\n\n/approve\n\n</details>", "<!--\n\n/approve", "x <!--\n\n/approve\n\n-->", "<!-- a --> not\nLGTM"],
    ...["> a quote\nLGTM", "> a quote\n/approve", "LGTM\n> this part\nexcept that", "> a\n<s>\n\n/approve"],
    ...["```\n/approve\n```", "    /approve", "~~a\n/approve\nb~~", "\\/approve", "&#47;approve", "- a\n/approve"],
    ...["/appr\u200Bove", "\u202ELGTM", "ＬＧＴＭ", "LGTM\n\n[blocker]: tests", "Do I type this?\n\n/approve"],
    ...["/approve 9f3c2a", `/approve ${sha}0`, "/approve 9f3c2ag", `/approve \`${sha}\``, `/approve\n${sha}`],
    ...[`/approve ${sha}\n/approve 4be01d7`, `/approve ${sha} 4be01d7`, `/lgtm ${sha}`, "/approve abc\n/lgtm"],
    ...["/approved", "/aprove", "/approve later", "/approve @ada", "/approve 👎", "/approve\n:-1:", "/approve\n/hold"],
    ...["please /approve", "LGTM\n/retest", "LGTM\n\n-- \nbut only after the release", "/approve\n\n/hold"],
    `LGTM\n\n${wrote}\n> The limits\n\nThese need work first.`,
    "LGTM\n\nOn second thought, as Bob wrote:\n> it leaks",
    "LGTM\n\nOn 2 of these I object, as Bob wrote:\n> it leaks",
    ...["I read all of it.\n/approve", "/lgtm\n@grace has the last word", "/lgtm\n@grace", "/approve\n/retest"],
    ...["Reverts 9f3c2ab.\n/approve", "/lgtm\n/assign @grace", `/approve\n\n${wrote}\n> a\n\nThis part is wrong.`],
    ...[`/approve ${sha}\n/wait`, `/approve ${sha}\n:-1:`, `/approve ${sha}\n4be01d7`, "looks good?", "LGTM。。。"],
    ...["LGTM, over to @grace", "Looks good, I will approve tomorrow", "The docs look good", ":lgtm:"],
    "![LGTM](a.png)",
    `LGTM\n\n\`\`\`\n${outlook}\`\`\`\nonce this header is gone`,
    `Hm\n\n${outlook}/approve ${sha}`,
    `${wrote}\n\n/approve ${sha}`,
  ]);
});

describe("is a remark", () => {
  all({ kind: "remark", nearMiss: false }, [
    ...["Please wait", "This is not approved", "> LGTM", "> /approve cancel", "![screenshot](a.png)", "```\nlog\n```"],
    ...["👎", ":confused:", "no thanks", "thanks?", "@ada", "cc @ada", "L\u0413TM", "/\u0430pprove", "disapproved"],
    ...["/hold", "/WAIT", "/block", "/close", "/retest\n/hold", "/do-not-merge", "/label needs-work"],
    ...["/usr/bin is wrong", "/tmp is the wrong place for this file", "/retest\nIt looks flaky"],
    ...[
      "@dependabot close",
      "@dependabot ignore this major version",
      "@dependabot rebase later",
      "No @dependabot rebase",
    ],
    ...["ok", "yes", "ACK", "Ready to merge"],
    `${wrote}\n> The limits`,
  ]);
});

describe("cancels", () => {
  all({ kind: "cancel" }, [
    ...["/approve cancel", "/LGTM  Cancel", "/lgtm\n/lgtm cancel", "/approve cancel\n\nWhy was it moved?"],
    ...["Sorry, /approve cancel", "`/approve cancel`", "> a quote\n/lgtm cancel", `/approve ${sha} cancel`],
    ...["/approve\u200B cancel", "/unapprove", "/remove-lgtm", "/approve cancel\n<!-- kata:note -->"],
  ]);
});

describe("is thanks", () => {
  all({ kind: "thanks" }, ["", "Thanks @bob!", "👍", "+1", "Great job :tada:", "<!-- LGTM -->", "> Done\n\nthanks"]);
});

describe("is a command", () => {
  all({ kind: "command" }, [
    ...["/kata recheck", "/retest\n/assign @ada", "/hold cancel", "/retest\nthanks"],
    ...["@dependabot rebase", "@Dependabot recreate", "/retest", "/rerun", "/test", "/ok-to-test", "/unhold"],
    "<!-- kata:panel v1 {} -->\nhigh: /approve cancel",
    ...["LGTM\n<!-- kata:comment -->", `<!-- kata:gate -->\n/approve ${sha}`, "/approve\n<!-- kata:approve -->"],
    `Done.\n/approve ${sha}\n<!-- kata:approve -->`,
    `/approve ${sha}\n<!-- kata:approve -->\n<!-- kata:comment -->`,
  ]);
});

describe("past a limit", () => {
  test.each([
    ["characters", "a".repeat(10_001)],
    ["lines", "a\n".repeat(301)],
    ["markup", "*a [".repeat(201)],
    ["quotes", `${">".repeat(41)} a`],
    ["lists", `${"- ".repeat(41)}a`],
  ])("of %s, only a cancel counts", (_, filler) => {
    expect(readComment(`/approve ${sha}\n\n${filler}`)).toEqual({ kind: "remark", nearMiss: true });
    expect(readComment(`${filler}\n/approve cancel`)).toEqual({ kind: "cancel" });
  });

  test("a long quoted message does not count against a reply by e-mail", () => {
    expect(readComment(`LGTM\n\n${wrote}\n${"> *a*\n".repeat(5000)}`).kind).toBe("approve");
  });
});

describe("for any mix of Markdown", () => {
  const pieces = ["LGTM", "/approve", sha, "thanks", "@ada", "👍", "\n", "\n\n", " ", "    ", "> ", "- ", "# ", "---"];
  const markup = ["```", "`", "~~", "*", "[", "](a)", "![", "<!--", "-->", "<s>", "</s>", "<br>", "\\", "?", "\u200B"];
  const soup = fc.array(fc.constantFrom(...pieces, ...markup), { maxLength: 10 }).map((parts) => parts.join(""));
  const holds = (check) => fc.assert(fc.property(soup, check), { seed: 2, numRuns: 600 });

  test("quoting, fencing, striking or marking it never approves", () => {
    holds((body) => {
      const wrapped = [body.replace(/^/gm, "> "), `~~~~~~~~~~~~~~~~~~~~~~\n${body}`, `<del>\n\n${body}`];
      for (const text of [...wrapped, `${body}<!-- kata:note -->`]) expect(readComment(text).kind).not.toBe("approve");
    });
  });

  test("under an objection, only a command approves", () => {
    holds((body) => {
      expect(readComment(`Not yet\n\n${body.replaceAll("/approve", "approved")}`).kind).toBe("remark");
    });
  });

  test("a cancel line always counts", () => {
    holds((body) => {
      expect(readComment(`${body}\n/lgtm cancel\n${body}`).kind).toBe("cancel");
    });
  });

  test("arbitrary text approves nothing", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (body) => readComment(body).kind !== "approve"),
      { seed: 3, numRuns: 1000 },
    );
  });
});
