// Builds dist/. Every file has a fixed name, so a change to the source shows only in the files that hold it.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse, print, stripIgnoredCharacters, visit } from "graphql";
import { build } from "rolldown";

// Each file takes the modules that its pattern matches, and what they import, unless a file above it has them. So a
// file needs only files above it, and a command loads only the layers that it uses.
const cliFiles = {
  frame: /src\/cli\/(commands|frame|work\/quickstart)\.ts$/,
  policy: /src\/policy\//,
  gate: /src\/(github|record|report|evaluate|dispatch)\/(?!workflows\.ts)|src\/cli\/connect\.ts$/,
  work: /src\/(agents|cli)\/work\//,
  yaml: /node_modules\/yaml\/|src\/evaluate\/workflows\.ts$/,
  team: /src\/(agents|cli)\/team\//,
  commands: /src\/(commands|cli)\/(insight|approve|approvals|repair)\//,
  install: /src\/(commands|cli)\/install\//,
  verify: /src\/(commands|cli)\/verify\//,
  mcp: /src\/mcp\//,
  sandbox: /src\/sandbox\/|src\/cli\/(demo\/|simulate\.ts$)/,
};

// Node's HTTP parser is WebAssembly. Optimising it takes a quarter of a short run's CPU time, which no run earns back.
const skipWasmOptimiser =
  'import{setFlagsFromString as __setFlag}from"node:v8";__setFlag("--no-wasm-tier-up --no-wasm-dynamic-tiering");';

// The sandbox reads GitHub's schema from node_modules, which dist/ does not have. Descriptions are most of its size.
const embedSchema = {
  name: "embed-schema",
  load: {
    filter: { id: /sandbox[\\/]graphql[\\/]sdl\.ts$/ },
    handler() {
      const published = readFileSync("node_modules/@octokit/graphql-schema/schema.graphql", "utf8");
      const bare = visit(parse(published, { noLocation: true }), {
        enter: (node, key) => (key === "description" || node.kind === "Directive" ? null : undefined),
      });
      return `export const readSdl = () => ${JSON.stringify(stripIgnoredCharacters(print(bare)))};`;
    },
  },
};

async function bundle(input, output) {
  const built = await build({
    input,
    platform: "node",
    transform: { target: "node20" },
    resolve: { mainFields: ["module", "main"] },
    preserveEntrySignatures: false,
    plugins: [embedSchema],
    output: { dir: "dist", format: "esm", minify: true, comments: false, ...output },
  });
  return built.output;
}

/** The sandbox has a folder of its own, because `kata init --shift` copies all of dist/cli/. */
function cliFileName({ name }) {
  return name === "sandbox" ? "sandbox/index.js" : `cli/${name.replace("rolldown-", "")}.js`;
}

function cliGroups() {
  return Object.entries(cliFiles).map(([name, pattern]) => ({
    name,
    test: (id) => pattern.test(id.replaceAll("\\", "/")),
  }));
}

function notices(chunks) {
  const folders = chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .flatMap((id) => id.replaceAll("\\", "/").match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const texts = [...new Set(folders)].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim() : "";
    return `${name} (${license})\n\n${text}\n`;
  });
  return [...new Set(texts)].sort().join("\n---\n\n");
}

rmSync("dist", { recursive: true, force: true });
const [action, cli] = await Promise.all([
  // The action shares no file with the CLI, so that `kata init` can copy it alone. It splits where it imports lazily.
  bundle("src/action/index.ts", {
    entryFileNames: "action/index.mjs",
    chunkFileNames: ({ name }) => `action/${name.replace("rolldown-", "")}.mjs`,
    codeSplitting: {
      groups: [
        { name: "killswitch", tags: ["$initial"], test: (id) => !/action[\\/]index\.ts$/.test(id) },
        { name: "shared", minShareCount: 2 },
      ],
    },
    banner: ({ name }) => (name === "shared" ? skipWasmOptimiser : ""),
  }),
  bundle("src/cli/index.ts", {
    entryFileNames: "cli.js",
    chunkFileNames: cliFileName,
    codeSplitting: { groups: cliGroups() },
    banner: ({ name }) => (name === "gate" ? skipWasmOptimiser : ""),
  }),
]);
const inSandbox = ({ fileName }) => fileName.startsWith("sandbox/");
writeFileSync("dist/action/licenses.txt", notices(action));
writeFileSync("dist/licenses.txt", notices(cli.filter((chunk) => !inSandbox(chunk))));
writeFileSync("dist/sandbox/licenses.txt", notices(cli.filter(inSandbox)));
chmodSync("dist/cli.js", 0o755);
