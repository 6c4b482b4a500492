import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { credential, token } from "./server.ts";
import { recordAt, setUp } from "./setup.ts";

afterEach(() => vi.unstubAllEnvs());

const put = (store, files) => store.transact(async () => ({ files, message: "Edit", result: "done" }));
const get = async (store, path, options?) => (await (await store.snapshot(options)).read([path])).get(path);
const append = (store, text) =>
  store.transact(async (tip) => {
    const log = ((await tip.read(["log"])).get("log") ?? "") + text;
    return { files: { log }, message: "Append", result: log };
  });
const isPush = (line) => /^POST .*receive-pack/.test(line);
const once = (when, act) => {
  let done = false;
  return (line, response) => {
    if (done || !when(line)) return false;
    done = true;
    return act(response);
  };
};

describe.each([
  ["filters", {}],
  ["no filters", { filters: false }],
  ["filters refused", { filters: "refused" }],
  ["protocol 0", { protocol2: false }],
  ["protocol 0 and no filters", { protocol2: false, filters: false }],
])("a server with %s", (_, options) => {
  test("reads, lists and writes nested paths, and leaves other files", async () => {
    const { store, wiki } = await setUp({ "Home.md": "home", "a/b/c.md": "c", "a/d.md": "d", "ab.md": "" }, options);
    const tip = await store.snapshot();
    expect(await tip.list("a")).toEqual(["a/b/c.md", "a/d.md"]);
    expect([...(await tip.read(["a/b/c.md", "ab.md", "none"])).values()]).toEqual(["c", "", undefined]);
    expect(await put(store, { "a/d.md": "new", 'a/b/-é "x".md': "odd" })).toBe("done");
    expect(["Home.md", "a/b/c.md", "a/d.md", 'a/b/-é "x".md'].map((path) => `${wiki.show(path)}`)).toEqual([
      "home",
      "c",
      "new",
      "odd",
    ]);
    expect(await get(store, "a/d.md")).toBe("new");
    expect(await get(store, "Home.md")).toBe("home");
    expect((await tip.read(["a/d.md"])).get("a/d.md")).toBe("d");
    expect(wiki.git("log", "-1", "--format=%an: %s")).toBe("kata-team[bot]: Edit");
    wiki.git("fsck", "--strict");
  });

  test("starts again when a rival pushes first, or replaces the history", async () => {
    const { store, wiki, hooks } = await setUp({ log: "a" }, options);
    hooks.before = once(isPush, () => wiki.commit({ log: "ab" }));
    expect(await append(store, "c")).toBe("abc");
    wiki.commit({ log: "x" }, "other");
    wiki.git("update-ref", "refs/heads/master", "other");
    expect(await append(store, "y")).toBe("xy");
    expect(wiki.commits()).toBe(2);
  });
});

test("a read and a write download no other page, in few requests", async () => {
  const { store, seen } = await setUp({ log: "a", more: "b", "big.bin": randomBytes(2 ** 20) });
  expect(seen.requests).toEqual([]);
  await (await store.snapshot()).read(["log", "more"]);
  await get(store, "log");
  expect(seen.requests.splice(0).length).toBeLessThanOrEqual(5);
  await append(store, "b");
  expect(seen.requests.length).toBeLessThanOrEqual(2);
  expect(seen.bytes).toBeLessThan(10_000);
});

test("of a wiki's branches, the default one is read and written", async () => {
  const { store, wiki } = await setUp({ log: "a" });
  wiki.commit({ log: "x" }, "pages");
  wiki.git("symbolic-ref", "HEAD", "refs/heads/pages");
  await append(store, "y");
  expect([`${wiki.show("log", "pages")}`, `${wiki.show("log")}`]).toEqual(["xy", "a"]);
});

test("a snapshot is remembered until fresh", async () => {
  const { store, wiki } = await setUp({ log: "a" });
  await store.snapshot();
  wiki.commit({ log: "b" });
  expect([await get(store, "log"), await get(store, "log", { fresh: true })]).toEqual(["a", "b"]);
});

test("no changed byte, no push; but that is judged on the real tip", async () => {
  const { store, wiki, seen } = await setUp({ log: "a" });
  await put(store, { log: "a" });
  expect(seen.requests.filter((line) => line.includes("receive-pack"))).toEqual([]);
  wiki.commit({ log: "b" });
  await put(store, { log: "a" });
  expect(`${wiki.show("log")}`).toBe("a");
});

test("concurrent calls on one store are safe", async () => {
  const { store, wiki } = await setUp({ log: "" });
  await Promise.all([..."abcd"].flatMap((text) => [append(store, text), get(store, "log", { fresh: true })]));
  expect(`${wiki.show("log")}`).toBe("abcd");
});

test("of identical racers, one wins", async () => {
  const { location } = await setUp({ log: "" });
  const stores = [1, 2, 3].map(() => recordAt(location).store);
  await Promise.all(stores.map((store) => get(store, "log")));
  expect((await Promise.all(stores.map((store) => append(store, "x")))).sort()).toEqual(["x", "xx", "xxx"]);
});

test("a push whose reply is lost is not made twice, even under a later commit", async () => {
  const { store, wiki, hooks } = await setUp({ log: "a" });
  hooks.after = once(isPush, (response) => {
    wiki.commit({ other: "page" });
    return response.destroy();
  });
  expect(await append(store, "b")).toBe("ab");
  expect([`${wiki.show("log")}`, wiki.commits()]).toEqual(["ab", 3]);
});

test.each([
  ["a 500", (response) => response.writeHead(500).end()],
  ["a cut connection", (response) => response.destroy()],
])("%s on any one request is survived", async (_, fault) => {
  const { location, wiki, hooks } = await setUp({ log: "" });
  for (let failing = 0; failing < 7; failing++) {
    let count = 0;
    hooks.before = once(() => count++ === failing, fault);
    await append(recordAt(location).store, String(failing));
  }
  expect(`${wiki.show("log")}`).toBe("0123456");
});

test.each(["../x", "/x", "a//b", ".git/config", "a\nb", "", "log/x", "folder"])(
  "the path %j is refused",
  async (path) => {
    const { store, wiki } = await setUp({ log: "", "folder/a": "" });
    await expect(put(store, { [path]: "x" })).rejects.toThrow(/cannot be stored|is a folder/);
    expect(wiki.commits()).toBe(1);
  },
);

describe("failures name the cause and the fix", () => {
  const error = (kind, message) => ({ kind, message: expect.stringMatching(message) });

  test("no wiki, then no first page", async () => {
    const { store, wiki } = await setUp();
    await expect(store.snapshot()).rejects.toMatchObject(error("missing", /acme\/app\/wiki.*recordBranch/));
    wiki.create();
    await expect(put(store, { a: "" })).rejects.toMatchObject(error("missing", /no first page/));
    wiki.commit({ log: "a" });
    expect(await append(store, "b")).toBe("ab");
  });

  test("a bad token, and one that cannot write", async () => {
    const { store, location, hooks } = await setUp({ log: "" });
    const stranger = recordAt({ ...location, token: "expired" }).store;
    await expect(stranger.snapshot()).rejects.toMatchObject(error("denied", /did not accept the token/));
    hooks.before = (line, response) => line.includes("receive-pack") && response.writeHead(403).end();
    await expect(append(store, "a")).rejects.toMatchObject(error("denied", /contents: write/));
  });

  test("a rule on the server", async () => {
    const { store, wiki } = await setUp({ log: "" });
    mkdirSync(join(wiki.folder, "hooks"));
    writeFileSync(join(wiki.folder, "hooks/pre-receive"), "#!/bin/sh\necho Signed commits only\nexit 1\n", {
      mode: 0o755,
    });
    await expect(append(store, "a")).rejects.toMatchObject(error("denied", /Signed commits only/));
  });

  test("a server that fails every push", async () => {
    const { store, hooks, seen } = await setUp({ log: "" });
    hooks.before = (line, response) => isPush(line) && response.writeHead(500).end();
    await expect(append(store, "a")).rejects.toMatchObject(error("failed", /write the wiki of acme\/app.*500/));
    expect(seen.requests.filter(isPush)).toHaveLength(3);
  });

  test("a hang", async () => {
    vi.stubEnv("KATA_TIMEOUT", "0.5");
    const { store, hooks } = await setUp({ log: "" });
    hooks.before = () => true;
    await expect(store.snapshot()).rejects.toMatchObject(error("failed", /no answer in 0.5 seconds/));
  });

  test("a redirect, which never takes the token along", async () => {
    const [{ store, hooks }, elsewhere] = [await setUp(), await setUp({ log: "" })];
    hooks.before = (line, response) =>
      response.writeHead(301, { location: elsewhere.location.serverUrl + line.split(" ")[1] }).end();
    await expect(store.snapshot()).rejects.toMatchObject(error("failed", /has moved/));
    expect(elsewhere.seen.requests).toEqual([]);
  });
});

describe("recordBranch", () => {
  async function onBranch(branch) {
    const server = await setUp();
    server.code.create();
    server.code.commit({ "README.md": "code" });
    return { ...server, store: recordAt({ ...server.location, branch }).store };
  }

  test("a missing branch is created as an orphan, once among racers", async () => {
    const { store, code, location } = await onBranch("kata/record");
    const rival = recordAt({ ...location, branch: "kata/record" }).store;
    expect(await (await store.snapshot()).list()).toEqual([]);
    await Promise.all([append(store, "x"), append(rival, "x")]);
    expect(code.git("ls-tree", "--name-only", "kata/record")).toBe("log");
    expect([`${code.show("log", "kata/record")}`, code.commits("kata/record"), code.commits()]).toEqual(["xx", 2, 1]);
  });

  test("a lost reply to the branch's first push is harmless", async () => {
    const { store, code, hooks } = await onBranch("record");
    hooks.after = once(isPush, (response) => {
      code.commit({ other: "page" }, "record");
      return response.writeHead(502).end();
    });
    expect(await append(store, "x")).toBe("x");
    expect(code.commits("record")).toBe(2);
  });

  test.each(["main", "HEAD", "refs/heads/main", "x:refs/heads/main", "*", "", "--force"])(
    "%j is refused",
    async (branch) => {
      const { store, code } = await onBranch(branch);
      await expect(store.snapshot()).rejects.toThrow(/default branch|not a branch name/);
      await expect(append(store, "x")).rejects.toThrow(/default branch|not a branch name/);
      expect([code.git("branch"), code.commits()]).toEqual(["* main", 1]);
    },
  );
});

test("the user's git settings are ignored, and their proxy is used", async () => {
  const { root, location, seen } = await setUp({ log: "a" });
  const proxy = await setUp({ log: "by proxy" });
  writeFileSync(join(root, ".gitconfig"), `[url "${root}/nowhere"]\ninsteadOf = ${location.serverUrl}\n`);
  vi.stubEnv("HOME", root);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(root, ".gitconfig"));
  vi.stubEnv("GIT_OBJECT_DIRECTORY", join(root, "nowhere"));
  expect(await append(recordAt(location).store, "b")).toBe("ab");
  seen.requests.length = 0;
  vi.stubEnv("http_proxy", proxy.location.serverUrl);
  vi.stubEnv("no_proxy", "");
  vi.stubEnv("NO_PROXY", "");
  expect(await get(recordAt(location).store, "log")).toBe("by proxy");
  expect(seen.requests).toEqual([]);
});

test("the token is in no argument, URL, file or error, and close leaves nothing", async () => {
  const { store, root, hooks, seen } = await setUp({ log: "a" });
  const [bin, temp, log] = ["bin", "temp", "arguments"].map((name) => join(root, name));
  const git = execFileSync("sh", ["-c", "command -v git"]).toString().trim();
  for (const folder of [bin, temp]) mkdirSync(folder);
  writeFileSync(join(bin, "git"), `#!/bin/sh\nGIT_TRACE='${log}' exec '${git}' "$@"\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  vi.stubEnv("TMPDIR", temp);
  await append(store, "b");
  hooks.before = (_, response) =>
    response.writeHead(500, { "content-type": "text/plain" }).end(`Saw ${token} ${credential}`);
  const error = await append(store, "c").catch((error) => error);

  const files = readdirSync(temp, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  const texts = files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1"));
  const everything = [readFileSync(log, "utf8"), error.stack, ...seen.requests, ...texts].join("\n");
  for (const expected of ["remote-http", "Saw *** ***", "bare = true"]) expect(everything).toContain(expected);
  for (const secret of [token, credential]) expect(everything).not.toContain(secret);
  await store.close();
  expect(readdirSync(temp)).toEqual([]);
});
