import { editsFor, writeEdits } from "../../commands/install/checkout.ts";
import { removedFiles } from "../../commands/install/plan.ts";
import { type Deed, withdraw } from "../../commands/install/provision.ts";
import { appVariable } from "../../commands/install/survey.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { settingsPath } from "../../policy/settings.ts";
import type { Invocation, Outcome } from "../command.ts";
import { withSession } from "../connect.ts";
import { rootFrom } from "./flags.ts";
import { askerFor } from "./prompts.ts";
import { deedLines, diffsOf, editLines, editsJson, section, wrap } from "./show.ts";

export async function run(invocation: Invocation): Promise<Outcome> {
  const { options, print } = invocation;
  const root = await rootFrom(options);
  const edits = editsFor(root, removedFiles(root));
  const ask = askerFor(invocation);
  const planned =
    options.offline || options.yes ? [] : await withSession(options, (session) => withdraw(session, { dryRun: true }));
  const outcome = (deeds: Deed[], written: boolean, last: string): Outcome => ({
    json: { written, files: editsJson(edits), planned, applied: deeds },
    text: `\n${[...section("On GitHub", deedLines(deeds)), wrap(last)].join("\n\n")}`,
    exitCode: !written || deeds.some(({ state }) => state === "failed") ? 1 : undefined,
  });

  const files = section("Files", edits.length > 0 ? editLines(edits) : ["  None of Kata's are here."]);
  print?.(
    [
      ...diffsOf(edits.filter(({ path }) => path === settingsPath)),
      ...files,
      ...section("On GitHub", deedLines(planned)),
    ].join("\n\n"),
  );
  const question = options.offline ? "Remove these files?" : "Make these changes on GitHub, and remove these files?";
  if (!options.yes && !(await ask.yesNo(question, "", false))) {
    return outcome([], false, `Nothing was changed.${ask.interactive ? "" : " To uninstall, add --yes."}`);
  }

  const deeds = options.offline ? [] : await withSession(options, (session) => withdraw(session));
  if (deeds.some(({ what, state }) => what === "ruleset" && state === "failed")) {
    const why = `The files stay, because with ${statusContext} required and no gate to post it, no change could merge.`;
    return outcome(deeds, false, `${why} Put that right as an admin and run this again.`);
  }
  writeEdits(root, edits);
  const last = [
    options.offline && `First make sure that no ruleset or branch protection requires ${statusContext}.`,
    edits.length > 0 && "Commit the removal and get it onto the default branch; the gate runs until then.",
    `If you set them, delete the variables KATA_KILLSWITCH and ${appVariable} and the secret KATA_APP_PRIVATE_KEY.`,
  ];
  return outcome(deeds, true, last.filter(Boolean).join(" "));
}
