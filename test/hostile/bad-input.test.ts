// Each names the cause and the fix, merges nothing that depends on it, and loses no row.
import { describe, test } from "vitest";
import { gateComments, openStage } from "../../src/sandbox/scenario/index.ts";
import { leaks } from "../faults/leaks.ts";

const rows = "```\n5\tplan\tapproved\n```\n";
const lacking = (permissions) => ({ given: { permissions }, fails: true });
const failing = (status, message, headers) => ({
  fault: { kind: "reply", status, headers, body: typeof message === "string" ? { message } : message },
  fails: true,
});

const inputs = {
  "bad settings": {
    given: { settings: '{\n"trustSorce": 1}' },
    says: /line 2: unknown key.*Did you mean "trustSource"/,
  },
  "a damaged STATUS.md": {
    given: { wiki: { "STATUS.md": `${rows}<<<<<<< HEAD\n` } },
    says: /STATUS.md line 4 is a conflict marker. Keep the right rows/,
  },
  "a missing wiki": { given: { wiki: false }, says: /has no wiki.*Turn on Wikis/ },
  "no permission to write contents": { ...lacking({ contents: "read" }), says: /wiki.*403.*contents: write/ },
  "no permission to write statuses": { ...lacking({ statuses: "read" }), says: /not accessible.*`statuses: write`/ },
  "no permission to comment": {
    ...lacking({ "pull-requests": "read", issues: "read" }),
    steps: [],
    says: /not accessible.*`pull-requests: write`/,
  },
  "no permission to read changes": { ...lacking({ "pull-requests": "none" }), says: /not accessible.*`pull-requests`/ },
  "no permission to read checks": { ...lacking({ checks: "none" }), says: /not accessible.*`checks`/ },
  "a person's token": { given: { token: "user" }, fails: true, says: /belongs to ada.*Pass a GitHub App's/ },
  "an expired token": { run: () => ({ env: { INPUT_TOKEN: "ghs_old" } }), fails: true, says: /401.*fresh/ },
  "a token with a line break in it": {
    run: ({ token }) => ({ env: { INPUT_TOKEN: `${token}\nmore` } }),
    fails: true,
    says: /token.*line break.*Pass/i,
  },
  "an input that is not valid": {
    run: () => ({ inputs: { wait: "soon" } }),
    fails: true,
    says: /"wait" is "soon". It must be/,
  },
  "an unknown event": {
    run: () => ({ env: { GITHUB_EVENT_NAME: "watch" } }),
    steps: [],
    says: /::warning::.*"watch".*take that trigger out/,
  },
  "an API that hangs": {
    fault: { kind: "hang" },
    run: () => ({ env: { KATA_TIMEOUT: "0.1234" } }),
    fails: true,
    says: /no answer in 0.124 seconds \(KATA_TIMEOUT\).*try again/,
  },
  "a failing API": { ...failing(503, "Unavailable"), says: /Unavailable \(503\).*try again/ },
  "an API that answers with a web page": {
    ...failing(200, Buffer.from("<html>Sign in</html>"), { "content-type": "text/html" }),
    says: /not JSON.*try again/,
  },
  "a spent quota": {
    ...failing(403, "API rate limit exceeded", { "retry-after": "3000" }),
    says: /rate limit.*when it has reset/,
  },
};

describe.concurrent("names the cause and the fix of", () => {
  test.for(Object.entries(inputs))("%s", async ([, input], { expect, onTestFinished }) => {
    const { given, steps = ["review"], run, fault, fails = false, says } = input;
    const stage = await openStage({ wiki: { "STATUS.md": rows }, ...given }, { keepBodies: true });
    onTestFinished(() => stage.close());
    await stage.step({ open: { spec: 7 } }, ...steps, { wait: "2m" });
    stage.sandbox.intercept(() => fault);
    const { exitCode, output } = await stage.run(run?.(stage));
    expect(exitCode, output).toBe(fails ? 1 : 0);
    expect(output + (fails ? "" : gateComments(stage, 1)[0].body)).toMatch(says);
    expect(output).not.toMatch(/^\s+at /m);
    expect(leaks(stage)).toEqual([]);
    await stage.step({ expect: { merged: false, rows: { 5: given?.wiki === false ? null : "plan approved" } } });
  });
});
