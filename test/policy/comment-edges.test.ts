// Comments that are one character from another meaning.
import { readComment } from "../../src/policy/comment.ts";
import { A } from "./build.ts";
import { table } from "./table.ts";

function all(title, kind, bodies) {
  const rows = bodies.map((body) => [JSON.stringify(body).slice(0, 100), body, kind]);
  table(title, (body) => readComment(body).kind, rows);
}

const wrote = "On Mon, 1 Jun 2026, Kata wrote:";
const above = (text) => `/approve ${A.slice(0, 7)}\n\n${text}`;

all("approves", "approve", [
  ...["*LGTM*", "LGTM<br>thanks", "LGTM<br/>thanks", "LGTM<br />thanks", "LGTM  \nThanks", "LGTM\n\n---\n\nThanks"],
  ...["LGTM ![a](b)", "LGTM cc @bob", "LGTM cc: @1a", "LGTM @acme/core-team", "LGTM :tada: :tada:", "LGTM :) thanks"],
  ...["LGTM 🙇\u200D♂", "Thanks\r/approve", "LGTM\n\n> a\n>\n> b"],
  ...["I like a/lgtm", "No change to a/b", "deadbeef is fine", "http://example.com?a=1", "- a\n- b"].map(above),
  ...["Le 1 juin 2026, Kata a écrit:", "Le 1 juin 2026, Kata a écrit :", "Den 1 juni 2026 <a@example.com>:"].map(
    (line) => `LGTM\n\n${line}\n> a`,
  ),
]);

all("does not approve", "remark", [
  ...["LG\nTM", "LG👍TM", "LG:tada:TM", "LG<br>TM", "LG\uFEFFTM", "ship @a[bot]it", "Thanks !LGTM", "/aprove /approve"],
  ...["LGTM @👎", "LGTM @a/👎", "LGTM ::", "LGTM :)thanks", "LGTM\n\n- thanks", "<!--> not yet -->\nLGTM"],
  ...["See `x`", "A &amp; B", "- why?", "[why?](a)", "[why?][a]\n\n[a]: b", "-1 👍", "👎👎"].map(above),
  ...["/no /hold cancel", "/hold cancel not", "http://a\nwhy?b", "https://example.com/a?"].map(above),
  ...["- http://a\n- why?b", "> a\nhttp://a\nwhy?b"].map(above),
  ...[`${wrote} is it safe?`, `${wrote}safe?`].map(above),
  ...[
    `LGTM ${wrote}`,
    "LGTM -----Original Message-----",
    "LGTM Sent from my iPhone",
    "LGTM\nSent from my iPhone thanks",
  ],
  ...["LGTM\n\n-- \nBroken\n\nThanks", "LGTM\n\n-- \nDon't merge", `-----Original Message-----\n\n/approve ${A}`],
]);

all("shows something, so it is not thanks", "remark", ['<img src="a.png">', "![a](b)", "[](a)"]);

all(
  "a command in the mail that is being answered is not the writer's",
  "thanks",
  [
    ...["-----Original Message-----", "---------- Forwarded message ---------"],
    ...["\nFrom: Kata", "\n\n**From:** Kata"].map((from) => "_".repeat(32) + from),
    ...["From: Kata\nSent: Monday", "**From:** Kata\n**Sent:** Monday"],
  ].map((header) => `Thanks\n\n${header}\n\n/approve ${A}`),
);

all("cancels", "cancel", [`/approve ${A}  cancel`, "/cancel approval", "/cancel-lgtm"]);
all("is Kata's own", "command", ["LGTM <!--kata:a -->", "<!-- kata:a -->\n/approve cancel"]);

const atLimits = (extra) => [
  above("a".repeat(9982 + extra)),
  above(`${"a\n".repeat(297 + extra)}a`),
  above("a_".repeat(400 + extra)),
  above("a 1. ".repeat(200) + "a + b".repeat(200 + extra)),
  above(`${">".repeat(40 + extra)}a`),
];

all("at a limit", "approve", atLimits(0));
all("past a limit", "remark", atLimits(1));

all("speaks of a command", "remark", [
  ...["To merge, type", "Write this:", "Reply with the following:"].map((lead) => `${lead}\n/approve ${A}`),
  `Thanks\n/approve ${A}\nOnce it passes`,
]);
all(
  "gives one",
  "approve",
  [
    "Easy to use and read\n/approve",
    "Good reuse\n/approve",
    "/approve\nNice but long",
    "/approve\nButtons work",
    "What I use\nIt is fine\n/approve",
  ].map((body) => body.replace("/approve", `/approve ${A}`)),
);

all("a link leaves a command standing", "approve", [above("[The run](a)")]);
all("a signature alone says nothing", "thanks", ["-- \nAda"]);
