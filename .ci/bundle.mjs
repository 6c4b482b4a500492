// Builds dist/. The action is a bundle of its own, so that `kata init` can copy it without the CLI.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { parse, print, stripIgnoredCharacters, visit } from "graphql";

// The sandbox reads GitHub's schema from node_modules, which dist/ does not have. Descriptions are most of its size.
const embedSchema = {
  name: "embed-schema",
  setup({ onLoad }) {
    onLoad({ filter: /sandbox[\\/]graphql[\\/]sdl\.ts$/ }, () => {
      const published = readFileSync("node_modules/@octokit/graphql-schema/schema.graphql", "utf8");
      const bare = visit(parse(published, { noLocation: true }), {
        enter: (node, key) => (key === "description" || node.kind === "Directive" ? null : undefined),
      });
      return { contents: `export const readSdl = () => ${JSON.stringify(stripIgnoredCharacters(print(bare)))};` };
    });
  },
};

const common = {
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  plugins: [embedSchema],
  // CommonJS packages call require() for Node's own modules.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
};

function notices({ metafile }) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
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
  build({
    ...common,
    entryPoints: { index: "src/action/index.ts" },
    outdir: "dist/action",
    outExtension: { ".js": ".mjs" },
  }),
  build({ ...common, entryPoints: { cli: "src/cli/index.ts" }, outdir: "dist", chunkNames: "cli/[name]-[hash]" }),
]);
writeFileSync("dist/action/licenses.txt", notices(action));
writeFileSync("dist/licenses.txt", notices(cli));
chmodSync("dist/cli.js", 0o755);
