import { readOpenChange } from "../../commands/approve/change.ts";
import { adoptGateApp, delegate } from "../../commands/approve/delegate.ts";
import { Refusal } from "../../commands/refusal.ts";
import { openAround } from "../../evaluate/neighbours.ts";
import { retentionAgent, retentionTargets } from "../../policy/delegations.ts";
import { includesSpec } from "../../policy/kind.ts";
import { idPattern, type Layout } from "../../policy/layouts.ts";
import type { SpecId } from "../../policy/rows.ts";
import { retentionComment } from "../../report/records.ts";
import { some } from "../../report/voice.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { agentFrom, headFrom } from "./arguments.ts";
import { answer, delegationOutcome } from "./outcomes.ts";

interface Place {
  /** Absent where the place is for every spec that has none of its own. */
  id?: SpecId;
  place: string;
}

function placesFrom(layout: Layout, values: Invocation["options"][string]): Place[] {
  const form = new RegExp(String.raw`^(?:(${idPattern(layout)})\s*=)?\s*(.*)$`, "su");
  const places = (Array.isArray(values) ? values : []).map((value) => {
    const [, id, place = ""] = form.exec(value.trim()) ?? [];
    return { id, place };
  });
  if (places.length > 0 && places.every(({ place }) => place !== "")) return places;
  throw new UsageError("Say where the lasting content survives: --kept-in PLACE, or --kept-in ID=PLACE for each spec.");
}

function keptIn(targets: SpecId[], places: Place[]): Record<string, string> {
  const stray = places.find(({ id }) => id !== undefined && !includesSpec(targets, id));
  if (stray) throw new UsageError(`The change does not retire spec ${stray.id}. It retires ${some(targets)}.`);
  const placeOf = (target: SpecId): string => {
    const own = places.filter(({ id }) => id !== undefined && includesSpec([id], target));
    const chosen = own.length > 0 ? own : places.filter(({ id }) => id === undefined);
    if (chosen.length === 0) throw new UsageError(`Spec ${target} has no place. Add --kept-in ${target}=PLACE.`);
    return chosen.map(({ place }) => place).join(", ");
  };
  return Object.fromEntries(targets.map((target) => [target, placeOf(target)]));
}

export function run({ args, options }: Invocation): Promise<Outcome> {
  const [number, head] = [numberFrom(args[0]), headFrom(options.head)];
  const agent = agentFrom(options.as, retentionAgent);
  return answer(options, openAround(number), async (session, open) => {
    const places = placesFrom(session.repo.layout, options.keptIn);
    adoptGateApp(session, open, process.env.KATA_APP);
    const change = await readOpenChange(session, { number, head });
    const { facts } = change;
    const targets = retentionTargets(facts.kind, facts.specs);
    if (targets.length === 0) {
      throw new Refusal(`#${number} is not a retention: one has that type and only deletes whole spec directories.`);
    }
    const record = { head: facts.change.head, agent, keptIn: keptIn(targets, places) };
    const posted = await delegate(session, change, { type: "retention", body: retentionComment(record) });
    return delegationOutcome(session, posted, { what: `the retention of ${some(targets)}`, json: { record } });
  });
}
