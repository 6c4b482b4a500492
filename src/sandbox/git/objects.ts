import { createHash } from "node:crypto";

export const treeMode: string = "40000";
export const fileMode: string = "100644";
export const linkMode: string = "120000";
export const submoduleMode: string = "160000";
export const noCommit: string = "0".repeat(40);

export interface Entry {
  mode: string;
  oid: string;
}

export interface Signature {
  name: string;
  email: string;
  at: number;
}

export interface CommitFields {
  tree: string;
  parents: string[];
  author: Signature;
  committer: Signature;
  message: string;
}

export type Blob = { type: "Blob"; oid: string; bytes: Buffer };
export type Tree = { type: "Tree"; oid: string; bytes: Buffer; entries: ReadonlyMap<string, Entry> };
/** `depth` exceeds that of every ancestor, which lets a walk stop early whatever the dates say. */
export type Commit = { type: "Commit"; oid: string; bytes: Buffer; depth: number } & CommitFields;
export type GitObject = Blob | Tree | Commit;

export function objectHeader(type: GitObject["type"], bytes: Buffer): string {
  return `${type.toLowerCase()} ${bytes.length}\0`;
}

function hash(type: GitObject["type"], bytes: Buffer): string {
  return createHash("sha1").update(objectHeader(type, bytes)).update(bytes).digest("hex");
}

function signatureLine({ name, email, at }: Signature): string {
  return `${name} <${email}> ${Math.floor(at / 1000)} +0000`;
}

/** Real git objects, held in memory so that no API request has to start a process. */
export class Objects {
  readonly #objects = new Map<string, GitObject>();

  find(oid: string): GitObject | undefined {
    return this.#objects.get(oid);
  }

  findByPrefix(prefix: string): GitObject | undefined {
    if (!/^[0-9a-f]{7,40}$/.test(prefix)) return undefined;
    if (prefix.length === 40) return this.find(prefix);
    const matches = [...this.#objects.values()].filter(({ oid }) => oid.startsWith(prefix));
    return matches.length === 1 ? matches[0] : undefined;
  }

  blob(oid: string): Blob {
    return this.#expect(oid, "Blob");
  }

  tree(oid: string): Tree {
    return this.#expect(oid, "Tree");
  }

  commit(oid: string): Commit {
    return this.#expect(oid, "Commit");
  }

  addBlob(content: string | Uint8Array): string {
    const bytes = Buffer.from(content);
    return this.#add({ type: "Blob", oid: hash("Blob", bytes), bytes });
  }

  addTree(unsorted: Iterable<[string, Entry]>): string {
    // Git orders names by their bytes, and a directory as if its name ended in a slash.
    const sorted = [...unsorted]
      .map(([name, entry]) => ({ name, entry, raw: Buffer.from(name).toString("latin1") }))
      .map((item) => ({ ...item, key: item.entry.mode === treeMode ? `${item.raw}/` : item.raw }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    const bytes = Buffer.alloc(sorted.reduce((size, { raw, entry }) => size + entry.mode.length + raw.length + 22, 0));
    let offset = 0;
    for (const { raw, entry } of sorted) {
      offset += bytes.write(`${entry.mode} ${raw}\0`, offset, "latin1");
      offset += bytes.write(entry.oid, offset, "hex");
    }
    const entries = new Map(sorted.map(({ name, entry }) => [name, entry]));
    return this.#add({ type: "Tree", oid: hash("Tree", bytes), bytes, entries });
  }

  /** `raw` keeps the exact bytes of a commit that git made, with its time zones and extra headers. */
  addCommit(fields: CommitFields, raw?: Buffer): string {
    const { tree, parents, author, committer, message } = fields;
    const headers = [
      `tree ${tree}`,
      ...parents.map((parent) => `parent ${parent}`),
      `author ${signatureLine(author)}`,
      `committer ${signatureLine(committer)}`,
    ];
    const bytes = raw ?? Buffer.from(`${headers.join("\n")}\n\n${message}\n`);
    const depth = 1 + Math.max(0, ...parents.map((parent) => this.commit(parent).depth));
    const oid = hash("Commit", bytes);
    return this.#add({ type: "Commit", oid, bytes, depth, tree, parents, author, committer, message });
  }

  #add(object: GitObject): string {
    if (!this.#objects.has(object.oid)) this.#objects.set(object.oid, object);
    return object.oid;
  }

  #expect<Type extends GitObject["type"]>(oid: string, type: Type): Extract<GitObject, { type: Type }> {
    const object = this.find(oid);
    if (object?.type !== type) throw new Error(`The sandbox has no ${type.toLowerCase()} ${oid}.`);
    return object as Extract<GitObject, { type: Type }>;
  }
}
