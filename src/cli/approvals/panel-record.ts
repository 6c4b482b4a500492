import { readFile, stat } from "node:fs/promises";
import { readOpenChange } from "../../commands/approve/change.ts";
import { adoptGateApp, delegate } from "../../commands/approve/delegate.ts";
import { openAround } from "../../evaluate/neighbours.ts";
import { planAgent } from "../../policy/delegations.ts";
import { isClean, tally } from "../../policy/panels.ts";
import { panelRecord, type Reports, readReports } from "../../policy/reports.ts";
import { panelComment, tallyWords } from "../../report/records.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { agentFrom, headFrom } from "./arguments.ts";
import { answer, delegationOutcome } from "./outcomes.ts";

const mostBytes = 2 ** 20;

async function textOf(file: string): Promise<string> {
  if ((await stat(file)).size > mostBytes) throw new Error("it is larger than 1 MiB");
  return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
}

async function load(file: string): Promise<Reports> {
  const text = await textOf(file).catch((error: Error) => {
    throw new UsageError(`Cannot read ${file} (${error.message}). Name a JSON file of reports, saved as UTF-8.`);
  });
  const reports = readReports(text);
  if (reports.known) return reports.value;
  throw new UsageError(`${file}: ${reports.problem}`);
}

export async function run({ args, options }: Invocation): Promise<Outcome> {
  const [number, agent] = [numberFrom(args[0]), agentFrom(options.as, planAgent)];
  const file = await load(args[1] ?? "");
  const [head, other] = new Set([headFrom(file.head), headFrom(options.head)].filter((sha) => sha !== undefined));
  if (head === undefined) throw new UsageError('Name the head that was reviewed, as "head" in the file or by --head.');
  if (other !== undefined) throw new UsageError(`The reports are of ${head}, but --head says ${other}. Drop one.`);

  return answer(options, openAround(number), async (session, open) => {
    adoptGateApp(session, open, process.env.KATA_APP);
    const change = await readOpenChange(session, { number, head });
    const record = panelRecord(file.reports, { head, agent });
    const result = tally(record, change.facts.kind.highestPhase, change.facts.policy);
    const posted = await delegate(session, change, { type: "panel", body: panelComment(record, result) });
    const what = `the panel for ${head}: ${tallyWords(result)}`;
    return delegationOutcome(session, posted, { what, json: { record, clean: isClean(result), ...result } });
  });
}
