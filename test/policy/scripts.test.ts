import { namedAmong, resolvePath, scriptsOf } from "../../src/policy/scripts.ts";
import { all, table } from "./table.ts";

const names = ([workflow, path]) => namedAmong([path], scriptsOf(workflow)).length === 1;
const job = (steps, more = {}) => ({ jobs: { ci: { steps, ...more } } });
const runs = ([run, path]) => names([job([{ run }]), path]);
const expression = (text) => `$\{{ ${text} }}`;
const each = (commands, path) => commands.map((command) => [command, path]);

const endings = "sh bash zsh fish ps1 bat cmd py rb pl php lua go js cjs mjs ts mts mk awk r exs kts groovy".split(" ");

table("a step runs", runs, [
  ...all(
    true,
    endings.map((ending) => [`tool a.${ending}`, `a.${ending}`]),
  ),
  ...all(true, each(["bash\\\n  a", "bash -e \\\r\na", "bash\\\na"], "a")),
  ...all(true, each(["bash ./ci/a.sh", "ci/a.sh --fast", 'sh "ci/a.sh"', "bash < ci/a.sh", "CI/A.SH"], "ci/a.sh")),
  ...all(true, each(["a&&ci/a.sh|tee x", "x=$(ci/a.sh)", "# a\nci/a.sh # b", "a#b ci/a.sh", "X=ci/a.sh"], "ci/a.sh")),
  ...all(true, each(["./ci/a", "bash -eu ci/a", "CI=1 ./ci/a", "if ./ci/a; then b; fi", "timeout 9 ci/a"], "ci/a")),
  ...all(true, each(["bundle exec ci/a", "xvfb-run -a ./ci/a", "bash \\\n  ci/a", ".\\ci\\a", "x/../ci/a"], "ci/a")),
  ...all(true, each(["sh a", "bash -e a", "zsh a", ". a", "source a", "python a", "python3.12 a", "node a"], "a")),
  ...all(true, each(["./a.bin", "b; ./a.bin", "b\n  ./a.bin"], "a.bin")),
  ...all(true, each(["node --import=./a.mjs b", "npx tsx a.mjs"], "a.mjs")),
  ...all(true, each(["python -m ci.run_all", "python3.12 -m ci.run_all", "uv run ci/run_all.py"], "ci/run_all.py")),
  ...all(true, each(["cd a && ./b.sh", "pushd a\nsh b.sh", "cd x; cd ../a; ./b.sh", "(cd x); cd a; ./b.sh"], "a/b.sh")),
  ...all(true, [
    ["cd a && cd b && ./c.sh", "a/b/c.sh"],
    ["cd /tmp; cd -; ./c.sh", "c.sh"],
    ["bash c++/é.sh", "c++/é.sh"],
  ]),
  ...all(
    false,
    each(["# ci/a.sh", "b # ci/a.sh", "/ci/a.sh", "../ci/a.sh", "a.sh", "x/ci/a.sh", "ci/a.shx"], "ci/a.sh"),
  ),
  ...all(false, each(["echo ci; ./a.sh", "./ci/a", "bash c./a.sh"], "ci/a.sh")),
  ...all(false, each(["a", "echo a", "nodemon a", "ssh a"], "a")),
]);

const workspace = [
  "$GITHUB_WORKSPACE",
  `$\{GITHUB_WORKSPACE}`,
  expression("github.workspace"),
  `$\{{github.workspace}}`,
];
const unknownRoots = ["$PWD", `$\{ROOT}`, "$(pwd)", "$(git rev-parse --show-toplevel)", expression("env.ROOT")];

table("through a variable", runs, [
  ...all(
    true,
    each(
      [...workspace, ...unknownRoots].map((root) => `bash "${root}/ci/a.sh"`),
      "ci/a.sh",
    ),
  ),
  ...all(
    false,
    each(
      workspace.map((root) => `${root}/a.sh`),
      "ci/a.sh",
    ),
  ),
  ...all(true, each([`ci/test-${expression("matrix.os")}.sh`, "./ci/$TASK", "$DIR/test-linux.sh"], "ci/test-linux.sh")),
  ...all(
    false,
    each(["ci/lint-$OS.sh", "bash $SCRIPT", "$DIR/$NAME.sh", "$DIR/linux.sh", "ci$X/a"], "ci/test-linux.sh"),
  ),
  ["as part of a folder's name", ["ci$X/a", "cia"], false],
]);

table("what a tool works on is no script", runs, [
  ...all(
    false,
    each(
      ['eslint "src/**/*.ts"', "prettier src/*.ts", "eslint \\\n  src/ \\\n  lib/", "bun src", "a src/*a.ts"],
      "src/a.ts",
    ),
  ),
  ...all(false, each(["cp -r src/$NAME out", "tsc -p ./src"], "src/a.ts")),
  ...all(false, each(["[ -f package.json ]", "cat ./package.json", "cp a/b ./package.json"], "package.json")),
]);

const within = (folder) => ({ defaults: { run: { "working-directory": folder } } });
const script = { run: "./a.sh" };
const checkout = (path, uses = "actions/checkout@v4") => ({ uses, with: { path } });

table("a workflow names", names, [
  ["a script in its step's folder", [job([{ ...script, "working-directory": "x" }], within("y")), "x/a.sh"], true],
  ["or its job's", [{ ...job([script], within("x")), ...within("y") }, "x/a.sh"], true],
  ["or its own", [{ ...job([script]), ...within("x") }, "x/a.sh"], true],
  ["or a matrix's", [job([script], within(expression("matrix.dir"))), "x/y/a.sh"], true],
  ["or at the root", [job([{ run: "$GITHUB_WORKSPACE/a.sh" }], within("x")), "a.sh"], true],
  ["in a checkout's folder", [job([checkout("./repo"), { run: "repo/ci/a.sh" }]), "ci/a.sh"], true],
  ["not in another", [job([checkout("repo"), { run: "tool/ci/a.sh" }]), "ci/a.sh"], false],
  ["nor in a cache's", [job([checkout("repo", "actions/cache@v4"), { run: "repo/ci/a.sh" }]), "ci/a.sh"], false],
  ["in an input", [job([{ uses: "a/retry@v3", with: { command: "a\n./bin/test" } }]), "bin/test"], true],
  ["in a github-script", [job([{ with: { script: "await require('./ci/a.js')()" } }]), "ci/a.js"], true],
  ["not an input's data", [job([{ with: { path: "a/b.json\na/b.json" } }]), "a/b.json"], false],
  ["in a matrix", [job([], { strategy: { matrix: { include: [{ script: "ci/a.sh" }] } } }), "ci/a.sh"], true],
  ["in a called workflow's input", [job(undefined, { with: { script: "ci/a.sh" } }), "ci/a.sh"], true],
  ["in its variables", [{ ...job([]), env: { A: "ci/a.sh" } }, "ci/a.sh"], true],
  ["or a job's", [job([], { env: { A: "ci/a.sh" } }), "ci/a.sh"], true],
  ["or a step's", [job([{ env: { A: "ci/a.sh" } }]), "ci/a.sh"], true],
  ["as a shell", [job([{ shell: "bash ci/a.sh {0}" }]), "ci/a.sh"], true],
  ["every file of a local action", [job([{ uses: "./ci/setup/" }]), "ci/setup/dist/a\n.txt"], true],
  ["or a link in its place", [job([{ uses: "./ci/setup" }]), "ci/setup"], true],
  ["not its neighbour's", [job([{ uses: "./ci/setup" }]), "ci/setup2/action.yml"], false],
  ["nor a published action's", [job([{ uses: "ci/setup" }]), "ci/setup/action.yml"], false],
  ["the action at the root", [job([{ uses: "./" }]), "action.yml"], true],
  ["by either name", [job([{ uses: "./" }]), "action.yaml"], true],
  ["not the whole repository", [job([{ uses: "./" }]), "README.md"], false],
]);

const loop = {};
loop.again = loop;

table("a workflow of any shape names nothing", scriptsOf, [
  ...all([], [null, "a.sh", { jobs: null }, { jobs: { a: null } }, job([null, "a.sh", { run: 1, uses: "./.." }])]),
  ["an alias of itself", job([], { env: loop }), []],
]);

table("a link's target", ([folder, path]) => resolvePath(folder, path), [
  ["beside it", ["a/", "./b//c"], "a/b/c"],
  ["above it", ["a/b/", "../c"], "a/c"],
  ["the root", ["a/", ".."], ""],
  ["outside the repository", ["a/", "../../c"], undefined],
  ["or absolute", ["a/", "/c"], undefined],
]);
