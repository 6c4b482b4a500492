import { existsSync } from "node:fs";
import { lstat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { teamPath } from "../../agents/team/files.ts";
import { readCodeowners } from "../../policy/codeowners.ts";
import { defaultSettings, readSettings, settingsPath } from "../../policy/settings.ts";
import { isTeam } from "../../policy/trust.ts";
import { readStatusFile } from "../../record/status-file.ts";
import { scan, statusFileName } from "../../record/status-layout.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { paint } from "../terminal.ts";
import { ownersRemarks, type Remark, rulesRemarks } from "./check-rules.ts";
import { readText } from "./files.ts";
import { counted } from "./layout.ts";

const kinds = { settings: "settings", status: "a record", codeowners: "a CODEOWNERS file" };

interface Checked {
  kind: keyof typeof kinds;
  problems: string[];
  /** On the approval rules. */
  remarks?: Remark[];
  /** What the file was read as. */
  summary: string;
  value: object;
}

/** The working tree's settings, from any folder inside it. */
function defaultFile(): string {
  for (let folder = process.cwd(); folder !== dirname(folder); folder = dirname(folder)) {
    if ([".kata", ".git"].some((name) => existsSync(join(folder, name))))
      return relative(".", join(folder, settingsPath));
  }
  return settingsPath;
}

async function checkSettings(file: string, text: string): Promise<Checked> {
  const inPlace = resolve(file).endsWith(join("/", settingsPath));
  const paths = inPlace ? await Promise.all([lstat(file), lstat(dirname(resolve(file)))]) : [];
  const linked = paths.some((path) => path.isSymbolicLink());
  const settings = readSettings(text);
  const problems = [
    ...(linked ? ["it is reached by a symlink, which the gate does not follow. Put the file itself there."] : []),
    ...(settings.known ? [] : [settings.problem]),
  ];
  if (!settings.known) return { kind: "settings", problems, summary: "", value: {} };
  const { trustSource, trustAllowlist, trustContributorCount } = settings.value;
  const trusted = {
    allowlist: trustAllowlist.map((name) => (isTeam(name) ? `the team @${name}` : name)).join(", ") || "no human",
    writers: "every writer",
    "top-contributors": `the writers among the top ${counted(trustContributorCount, "contributor")}`,
  }[trustSource];
  const remarks = await rulesRemarks(settings.value, inPlace ? resolve(file, "../..") : undefined);
  return { kind: "settings", problems, remarks, summary: `It trusts ${trusted}.`, value: { settings: settings.value } };
}

/** By itself, as if `codeOwners` were on and anyone could be trusted. */
function checkOwners(file: string, text: string): Checked {
  const remarks = ownersRemarks(file, text, { ...defaultSettings, codeOwners: true });
  const { rules } = readCodeowners(text);
  return {
    kind: "codeowners",
    problems: [],
    remarks,
    summary: `It has ${counted(rules.length, "rule")}.`,
    value: { rules },
  };
}

function checkLedger(text: string): Checked {
  const ledger = readStatusFile(text);
  const all = ledger.known ? [...ledger.value.values()] : [];
  const rows = all.flatMap((row) => (row.kind === "row" ? [{ id: row.id, state: row.state, line: row.line }] : []));
  const problems = ledger.known
    ? all.flatMap((row) => (row.kind === "damaged" ? [row.problem] : []))
    : [ledger.problem];
  return { kind: "status", problems, summary: `It has ${counted(rows.length, "row")}.`, value: { rows } };
}

/** Any prose is a valid record with no rows, so under another name a file must show that it is meant as one. */
function isRecord(file: string, text: string): boolean {
  if (basename(file).toLowerCase() === statusFileName.toLowerCase()) return true;
  const layout = scan(text);
  return !layout.known || layout.value.fences.some(({ holds }) => holds === "rows");
}

interface Located {
  /** Where it is not the one that was named. */
  file?: string;
  line: number | null;
  message: string;
}

/** Splits off the line number, which the gate's own messages open with. */
function located(problem: string): Located {
  const [, line, rest = ""] = /^(?:STATUS\.md )?line (\d+):? (.*)$/s.exec(problem) ?? [];
  if (line === undefined) return { line: null, message: problem.replace(`${statusFileName} `, "it ") };
  return { line: Number(line), message: problem.startsWith(statusFileName) ? `this line ${rest}` : rest };
}

async function checkText(file: string, text: string): Promise<Checked> {
  if (basename(file) === "CODEOWNERS") return checkOwners(file, text);
  const isSettings = /\.json\w?$/i.test(file) || (!/\.md$/i.test(file) && text.trimStart().startsWith("{"));
  if (isSettings) return checkSettings(file, text);
  if (isRecord(file, text)) return checkLedger(text);
  throw new UsageError(
    `${file} is neither settings nor a record: it is not JSON, is not named ${statusFileName} and has no rows. To check the workflows, run "kata doctor".`,
  );
}

async function checkFile(file: string, named: boolean): Promise<Outcome> {
  if (!named && !(await lstat(file).catch(() => undefined))) {
    const text = `There is no ${file}, so the defaults apply. To check a ${statusFileName}, name it.`;
    return { json: { file: null, kind: "settings", valid: true, problems: [] }, text };
  }
  const { kind, summary, value, remarks = [], ...found } = await checkText(file, await readText(file));
  const remarked = (faults: boolean): Located[] =>
    remarks.filter(({ fault }) => fault === faults).map(({ file, line = null, message }) => ({ file, line, message }));
  const problems = [...found.problems.map(located).sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ...remarked(true)];
  const warnings = remarked(false);
  const valid = problems.length === 0;
  const shown = (colour: "red" | "yellow", { file: other, line, message }: Located): string =>
    `${paint(colour, `${other ?? file}${line ? `:${line}` : ""}:`)} ${message}`;
  const lines = [
    ...(valid ? [`${file} is ${paint("green", "valid")} as ${kinds[kind]}. ${summary}`] : []),
    ...problems.map((problem) => shown("red", problem)),
    ...warnings.map((warning) => shown("yellow", { ...warning, message: `warning: ${warning.message}` })),
  ];
  return {
    json: { file, kind, valid, problems, ...(warnings.length > 0 && { warnings }), ...value },
    text: lines.join("\n"),
    exitCode: valid ? undefined : 1,
  };
}

/** The team's files depend on each other, so naming one checks them all. */
export async function run({ args: [named] }: Invocation): Promise<Outcome> {
  const path = resolve(named ?? dirname(defaultFile())).replaceAll(sep, "/");
  const [, root = "", inside = ""] = /^(.*\/)(\.kata(?:\/.*)?)$/s.exec(path) ?? [];
  if (named !== undefined && inside !== ".kata" && !teamPath.test(inside)) return checkFile(named, true);
  if (named !== undefined && !(await lstat(named).catch(() => undefined)))
    throw new UsageError(`There is no ${named}. Check the path.`);

  const team = (await import("../team/check.ts")).checkTeam(root);
  const exitCode = team?.json.valid === false ? 1 : undefined;
  if (inside !== ".kata") {
    const json = { file: named, kind: "team", valid: true, problems: [], ...team?.json };
    return { json, text: team?.text ?? "There is no team.", exitCode };
  }
  const settings = await checkFile(relative(".", join(root, settingsPath)), false);
  if (team === undefined) return settings;
  return {
    json: { ...(settings.json as object), valid: !(exitCode ?? settings.exitCode), team: team.json },
    text: `${settings.text}\n${team.text}`,
    exitCode: exitCode ?? settings.exitCode,
  };
}
