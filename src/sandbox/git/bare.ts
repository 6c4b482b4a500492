import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { type CommitFields, type Entry, type GitObject, Objects, objectHeader } from "./objects.ts";

/** Keeps the machine's git configuration, hooks and language out of the sandbox. */
export const isolatedGit: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  SYSTEMROOT: process.env.SYSTEMROOT,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: devNull,
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C",
};

// Pushed objects stay loose, which is the one form that `load` reads.
const config = `[core]
bare = true
fsync = none
[receive]
unpackLimit = 2000000000
autogc = false
hideRefs = refs/pull
hideRefs = refs/tags
[uploadpack]
allowAnySHA1InWant = true
`;

const folders = new Set<string>();
process.once("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

function parseTree(bytes: Buffer): [string, Entry][] {
  const entries: [string, Entry][] = [];
  for (let at = 0; at < bytes.length; ) {
    const [space, end] = [bytes.indexOf(32, at), bytes.indexOf(0, at)];
    const entry = { mode: bytes.toString("latin1", at, space), oid: bytes.toString("hex", end + 1, end + 21) };
    entries.push([bytes.toString("utf8", space + 1, end), entry]);
    at = end + 21;
  }
  return entries;
}

function parseCommit(bytes: Buffer): CommitFields {
  const [headers = "", ...message] = bytes.toString().split("\n\n");
  const values = (key: string): string[] =>
    headers.split("\n").flatMap((line) => (line.startsWith(`${key} `) ? line.slice(key.length + 1) : []));
  const signature = (key: string): CommitFields["author"] => {
    const [, name = "", email = "", seconds = 0] = values(key)[0]?.match(/^(.*) <(.*)> (\d+)/) ?? [];
    return { name, email, at: Number(seconds) * 1000 };
  };
  return {
    tree: values("tree")[0] ?? "",
    parents: values("parent"),
    author: signature("author"),
    committer: signature("committer"),
    message: message.join("\n\n").trimEnd(),
  };
}

function linksOf(object: GitObject): string[] {
  if (object.type === "Commit") return [object.tree, ...object.parents];
  return object.type === "Tree" ? [...object.entries.values()].map(({ oid }) => oid) : [];
}

/** Objects with a bare repository behind them. Memory is the truth; the folder is filled when git needs it. */
export class BareRepository extends Objects {
  #folder: string | undefined;
  #refs = "";
  readonly #saved = new Set<string>();

  get folder(): string {
    if (this.#folder === undefined) {
      this.#folder = mkdtempSync(join(tmpdir(), "kata-sandbox-"));
      folders.add(this.#folder);
      for (const name of ["objects", "refs"]) mkdirSync(join(this.#folder, name));
      writeFileSync(join(this.#folder, "config"), config);
      writeFileSync(join(this.#folder, "HEAD"), "ref: refs/heads/main\n");
    }
    return this.#folder;
  }

  /** Writes these objects and all that they reach. */
  save(oids: Iterable<string>): void {
    const reached = new Set(oids);
    for (const oid of reached) {
      const object = this.find(oid);
      if (!object || this.#saved.has(oid)) continue;
      const path = this.#pathOf(oid);
      if (!existsSync(path)) {
        const content = Buffer.concat([Buffer.from(objectHeader(object.type, object.bytes)), object.bytes]);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, deflateSync(content, { level: 1 }));
      }
      this.#saved.add(oid);
      for (const link of linksOf(object)) reached.add(link);
    }
  }

  saveRefs(refs: ReadonlyMap<string, string>, defaultBranch: string): void {
    const text = [...refs].map(([ref, oid]) => `${oid} ${ref}\n`).join("");
    if (text === this.#refs) return;
    this.save(refs.values());
    this.#replace("packed-refs", text);
    this.#replace("HEAD", `ref: refs/heads/${defaultBranch}\n`);
    rmSync(join(this.folder, "refs/heads"), { recursive: true, force: true });
    this.#refs = text;
  }

  /** Where a ref stands after git has taken a push. The next `saveRefs` overrules it. */
  pushedRef(ref: string): string | undefined {
    this.#refs = "";
    const loose = join(this.folder, ref);
    if (existsSync(loose)) return readFileSync(loose, "utf8").trim();
    const lines = readFileSync(join(this.folder, "packed-refs"), "utf8").split("\n");
    return lines.find((line) => line.slice(41) === ref)?.slice(0, 40);
  }

  /** Reads into memory an object that git wrote, and all that it reaches. */
  load(oid: string): void {
    if (this.find(oid) || !existsSync(this.#pathOf(oid))) return;
    const content = inflateSync(readFileSync(this.#pathOf(oid)));
    const type = content.toString("latin1", 0, content.indexOf(32));
    const bytes = content.subarray(content.indexOf(0) + 1);
    if (type === "blob") this.addBlob(bytes);
    if (type === "tree") {
      const entries = parseTree(bytes);
      for (const [, entry] of entries) this.load(entry.oid);
      this.addTree(entries);
    }
    if (type === "commit") {
      const fields = parseCommit(bytes);
      for (const link of [fields.tree, ...fields.parents]) this.load(link);
      this.addCommit(fields, bytes);
    }
  }

  /** Removes the folder. Nothing is lost, and it comes back on demand. */
  dispose(): void {
    if (this.#folder === undefined) return;
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
    folders.delete(this.#folder);
    this.#folder = undefined;
    this.#refs = "";
    this.#saved.clear();
  }

  #pathOf(oid: string): string {
    return join(this.folder, "objects", oid.slice(0, 2), oid.slice(2));
  }

  // A fetch may be reading the file at this moment.
  #replace(name: string, text: string): void {
    writeFileSync(join(this.folder, "incoming"), text);
    renameSync(join(this.folder, "incoming"), join(this.folder, name));
  }
}
