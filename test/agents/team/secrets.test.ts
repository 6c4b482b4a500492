import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { scrubberFor } from "../../../src/github/secrets.ts";
import { markdown } from "../../../src/report/text.ts";
import { edit, proposal, scripted, withTeam } from "./rig.ts";

const key = "sk-made-up--Zq3_-x9?>>?~LmT0vB7wYh2Kd8RfN5sJc1Ue6Ga4Pi";
const base64 = (text, encoding: BufferEncoding = "base64") => Buffer.from(text).toString(encoding);
const idle = { birch: scripted("true") };

test("a secret is found in base64 at any alignment, wrapped, URL-safe or escaped", () => {
  const scrub = scrubberFor("", { CODEX_API_KEY: key });
  const encoded = ["", "a", "ab"].flatMap((lead) => [base64(`${lead}${key}\n`), base64(`${lead}${key}`, "base64url")]);
  for (const form of [key, ...encoded]) {
    const wrapped = ["\n", "\r\n> ", " ", "\\n"].map((end) => form.replace(/.{17}/g, `$&${end}`));
    for (const text of [form, ...wrapped, markdown(form), encodeURIComponent(form)]) {
      expect(scrub(`See: ${text} (end)`).replace(/\\n|%3D|\W/g, (found) => (found === "*" ? found : ""))).toMatch(
        /^See\w{0,3}\*{3}\w{0,3}end$/,
      );
    }
  }
});

test("what only resembles a secret is left", () => {
  const sha = "0123456789abcdef0123456789abcdef01234567";
  const scrub = scrubberFor("t", { CACHE_KEY: sha, SONAR_KEY: "acme_widgets", A_TOKEN: "", B_TOKEN: "-".repeat(30) });
  const text = `7\tplan\tapproved\nacme/widgets ${sha} é😀\udc80`;
  expect(scrub(text)).toBe(text);
});

test("no command publishes a model key, or the token that gh gave it", async () => {
  const { stage, world, said } = await withTeam(idle);
  const token = world.token("ada");
  const bin = join(stage.folder, "bin");
  mkdirSync(bin);
  writeFileSync(join(bin, "gh"), `#!/bin/sh\necho ${token}\n`, { mode: 0o755 });
  const env = { GH_TOKEN: "", GITHUB_TOKEN: "", ANTHROPIC_API_KEY: key, PATH: bin + delimiter + process.env.PATH };
  const text = `Used ${token} and ${key} as ${base64(`x-access-token:${token}`)}`;
  for (const args of [
    ["comment", "1", "-m", text],
    ["create", text, "--body", text],
    ["remember", text, "--as", "birch"],
  ]) {
    const { exitCode, output } = await stage.kata(args, { env });
    expect([exitCode, output]).toEqual([0, expect.not.stringContaining("another title")]);
  }
  for (const posted of [said(), world.issue(2).title, world.issue(2).body, world.readWiki("team/Notes-birch.md")]) {
    expect(posted).toMatch(/Used \*{3} and \*{3} as eC1hY2Nlc3MtdG9rZW46\*{3}\w?=*$/m);
  }
});

async function published(artifact) {
  const rig = await withTeam(idle);
  const { turns } = await rig.pick();
  writeFileSync(rig.inWork(`kata-${turns[0].id}.json`), JSON.stringify(artifact));
  await rig.publish(turns, { ANTHROPIC_API_KEY: key });
  return rig;
}

test("a shift refuses a file that holds a key in base64", async () => {
  const { world, said } = await published(proposal([edit("a.txt", base64(`KEY=${key}`))]));
  expect([world.issues.size, said()]).toEqual([1, expect.stringContaining("holds a secret")]);
});

test("a shift keeps a key out of its title and its commit's message", async () => {
  const { world } = await published(proposal(undefined, `fix: ${key}`));
  const { title, head } = world.change(2);
  expect([title, world.repository.git.commit(head).message]).toEqual(["fix: ***", "fix: ***\n\nKata-Agent: birch"]);
});

test("a person's lines outlast trimming and scrubbing", async () => {
  const { stage, world } = await withTeam(idle);
  const people = `# Notes\n- Never touch billing\n- 2026-05-01 ada: ${key} is revoked\n`;
  const notes = Array.from({ length: 200 }, (_, n) => `- 2026-05-02T00:00:00Z note ${n}\n`);
  world.writeWiki({ files: { "team/Notes-birch.md": people + notes.join("") } });
  await stage.kata(["remember", `Not ${key}`, "--as", "birch"], { by: "team", env: { CODEX_API_KEY: key } });
  expect(world.readWiki("team/Notes-birch.md").replace(/\S+ Not \*{3}\n$/, "new")).toBe(
    `${people}${notes.slice(1).join("")}- new`,
  );
});
