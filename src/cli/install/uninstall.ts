import { editsFor, readLocal, writeEdits } from "../../commands/install/checkout.ts";
import { removedFiles } from "../../commands/install/plan.ts";
import { deprovision, type ProvisionResult } from "../../commands/install/provision.ts";
import { appVariable } from "../../commands/install/survey.ts";
import { lossWarning, unsavedIn } from "../../commands/install/unsaved.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { readSettings, settingsPath } from "../../policy/settings.ts";
import type { Invocation, Outcome } from "../command.ts";
import { withSession } from "../connect.ts";
import { rootFrom } from "./flags.ts";
import { askerFor } from "./prompts.ts";
import { diffsOf, editLines, editsJson, provisionLines, section, wrap } from "./show.ts";

export async function run(invocation: Invocation): Promise<Outcome> {
  const { options, print } = invocation;
  const root = await rootFrom(options);
  const edits = editsFor(root, removedFiles(root));
  const settings = readSettings(readLocal(root, settingsPath) ?? "{}");
  const unsaved = await unsavedIn(root, edits);
  const ask = askerFor(invocation);
  const planned =
    options.offline || options.yes
      ? []
      : await withSession(options, (session) => deprovision(session, settings, { dryRun: true }));
  const outcome = (results: ProvisionResult[], written: boolean, last: string): Outcome => ({
    json: { written, files: editsJson(edits), unsaved, planned, applied: results },
    text: `\n${[...section("On GitHub", provisionLines(results)), wrap(last)].join("\n\n")}`,
    exitCode: !written || results.some(({ state }) => state === "failed") ? 1 : undefined,
  });

  const files = section("Files", edits.length > 0 ? editLines(edits) : ["  None of Kata's are here."]);
  print?.(
    [
      ...diffsOf(edits.filter(({ path }) => path === settingsPath)),
      ...files,
      ...section("On GitHub", provisionLines(planned)),
    ].join("\n\n"),
  );
  if (unsaved.length > 0) return outcome([], false, `Nothing was changed. ${lossWarning(unsaved)}`);
  const question = options.offline ? "Remove these files?" : "Make these changes on GitHub, and remove these files?";
  if (!options.yes && !(await ask.yesNo(question, "", false))) {
    return outcome([], false, `Nothing was changed.${ask.interactive ? "" : " To uninstall, add --yes."}`);
  }

  const results = options.offline ? [] : await withSession(options, (session) => deprovision(session, settings));
  if (results.some(({ what, state }) => what === "ruleset" && state === "failed")) {
    const why = `The files stay, because with ${statusContext} required and no gate to post it, no change could merge.`;
    return outcome(results, false, `${why} Put that right as an admin and run this again.`);
  }
  writeEdits(root, edits);
  const last = [
    options.offline && `First make sure that no ruleset or branch protection requires ${statusContext}.`,
    edits.length > 0 && "Commit the removal and get it onto the default branch; the gate runs until then.",
    `If you set them, delete the variables KATA_KILLSWITCH and ${appVariable} and the secret KATA_APP_PRIVATE_KEY.`,
  ];
  return outcome(results, true, last.filter(Boolean).join(" "));
}
