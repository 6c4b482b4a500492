import { meaningOf, type Situation, stepsLeft, warningsOf } from "../../commands/install/advice.ts";
import {
  askGit,
  type Edit,
  editsFor,
  localDefaultBranch,
  localPaths,
  readLocal,
  writeEdits,
} from "../../commands/install/checkout.ts";
import { ownerTeams } from "../../commands/install/habits.ts";
import { detectLayout, phaseFiles } from "../../commands/install/layout.ts";
import {
  inWords,
  pusherClash,
  queueClash,
  requiredWorkflowClash,
  waiterClash,
} from "../../commands/install/neighbours.ts";
import {
  asSpelled,
  choose,
  dispatchAmong,
  installedBranch,
  installFiles,
  withoutLeftovers,
} from "../../commands/install/plan.ts";
import { type Forecast, forecast, mostForecasts, trustedNow } from "../../commands/install/preview.ts";
import { proposeAllowlist } from "../../commands/install/proposal.ts";
import { type ProvisionResult, provision } from "../../commands/install/provision.ts";
import { pushersAmong } from "../../commands/install/pushers.ts";
import { keysIn } from "../../commands/install/settings-file.ts";
import { withShift } from "../../commands/install/shift.ts";
import type { Suggestion } from "../../commands/install/suggestions.ts";
import {
  appVariable,
  isRequired,
  lacksRulesets,
  type Survey,
  setupFrom,
  surveyOf,
} from "../../commands/install/survey.ts";
import { gateStepOf, schedules, vendorFolder } from "../../commands/install/templates.ts";
import { withoutUnowned } from "../../commands/install/unowned.ts";
import { lossWarning, noteWritten, unsavedIn } from "../../commands/install/unsaved.ts";
import { waitersAmong } from "../../commands/install/waiters.ts";
import { filterAdmits, localWorkflows, type Workflow } from "../../commands/install/workflows.ts";
import { messageOf } from "../../github/errors.ts";
import { valueOr } from "../../policy/fact.ts";
import { layoutOf } from "../../policy/layouts.ts";
import { settingsPath } from "../../policy/settings.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { clip, plain } from "../../report/text.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { repositoryFrom, withSession } from "../connect.ts";
import { paint } from "../terminal.ts";
import { lacksFirstRows, offerExisting } from "./existing.ts";
import { type Flags, flagsFrom, rootFrom } from "./flags.ts";
import { hindsightSection, lookBack } from "./hindsight.ts";
import { decideSettings, type Online, wantsRuleset } from "./interview.ts";
import { askerFor } from "./prompts.ts";
import { diffsOf, editLines, editsJson, marked, provisionLines, section, wrap } from "./show.ts";
import { allowlistWarnings, vetFlags, vetRecordBranch, vetShift } from "./vetting.ts";

interface Start {
  invocation: Invocation;
  flags: Flags;
  root: string;
  /** What could not be looked up, and why. */
  gaps: string[];
}

function gapsIn({ profile, variables, rulesets, workflows, hasApp, classicChecks, registered }: Survey): string[] {
  const facts = {
    "Whether the repository is private and has a wiki": profile,
    "Whether an App is set up": hasApp.known ? hasApp : variables,
    "The rulesets": rulesets,
    "The workflows on the default branch": workflows,
    "What classic branch protection requires": classicChecks,
    "The workflows that have no file": registered,
  };
  return Object.entries(facts).flatMap(([what, fact]) => (fact.known ? [] : [`${what}. ${fact.problem}`]));
}

async function defaultBranchFor(
  { flags, root }: Start,
  workflows: Workflow[],
  online?: Online,
): Promise<{ name: string; guessed: boolean }> {
  const stated = online?.session.repo.defaultBranch ?? flags.defaultBranch;
  if (stated !== undefined) return { name: stated, guessed: false };
  const written = installedBranch(workflows);
  const local = await localDefaultBranch(root);
  return written === undefined || written === local.name ? local : { name: written, guessed: false };
}

/** The paths to hand to `git add`. */
async function uncommitted(root: string, paths: string[], edits: Edit[]): Promise<string[]> {
  const tops = [...new Set(paths.map((path) => (path.startsWith(vendorFolder) ? vendorFolder : path)))];
  const status = (await askGit(root, "status", "--porcelain", "--untracked-files=all", "--", ...tops)) ?? "";
  const pending = tops.filter((top) => status.includes(top) || edits.some(({ path }) => path.startsWith(top)));
  const ignored = pending.length > 0 && (await askGit(root, "check-ignore", "--", ...pending));
  return ignored ? ["--force", ...pending] : pending;
}

function forecastLines(forecasts: Forecast[], open: number): string[] {
  const count = (wanted: Forecast["verdict"]): number => forecasts.filter(({ verdict }) => verdict === wanted).length;
  const scope = open > mostForecasts ? `the newest ${mostForecasts} of ${open} open` : `${open} open`;
  const lines = forecasts.flatMap(({ number, title, verdict, reason }) => [
    marked(
      verdict === "ready" ? "green" : verdict === "blocked" ? "red" : "yellow",
      `#${number}`,
      clip(plain(title), 80),
      6,
    ),
    wrap(reason, " ".repeat(9)),
  ]);
  return [
    ...lines,
    open === 0
      ? "  There are no open changes."
      : `  Of ${scope}, the gate would merge ${count("ready")} and hand over ${count("handover")}.`,
  ];
}

function bullets(lines: string[]): string[] {
  return lines.map((line) => wrap(line, "  - "));
}

function proposedLines(proposed: Suggestion[]): string[] {
  if (proposed.length === 0) return [];
  const command = `kata init --yes --dry-run ${proposed.map(({ flags }) => flags).join(" ")}`;
  return [
    ...bullets(proposed.map(({ meaning }) => meaning)),
    wrap(
      `To see what that would have asked, run this with your other flags. Leave out --dry-run to take it:\n${command}`,
      "  ",
    ),
  ];
}

async function install(start: Start, online?: Online): Promise<Outcome> {
  const { invocation, flags, root, gaps } = start;
  const { options, print } = invocation;
  const { session, survey } = online ?? {};
  const ask = askerFor(invocation);
  const { valid: workflows, invalid } = localWorkflows(root);
  gaps.push(...invalid.map((path) => `The name and triggers of ${path}. It is not a valid workflow.`));

  const live = survey?.workflows.known ? survey.workflows.value.valid : workflows;
  const installed = gateStepOf(dispatchAmong(live)) !== undefined;
  const namesApp = flags.app !== undefined && flags.app !== workflowsLogin;
  const hasApp = valueOr(survey?.hasApp, namesApp);
  const { name: defaultBranch, guessed: branchGuessed } = await defaultBranchFor(start, workflows, online);
  const billed = valueOr(survey?.profile, undefined)?.private ?? true;
  const told: string[] = [];
  const tell = (findings: string[]): void => {
    told.push(...section("What the history shows", bullets(findings)));
    if (ask.interactive && told.length > 0) print?.(told.join("\n"));
  };
  const paths = await localPaths(root);
  const layoutBefore = session?.repo.layout.name;
  const interview = { flags, ask, workflows, paths, online, installed, hasApp, gaps, tell };
  const before = readLocal(root, settingsPath);
  const { text, settings, sharedCredentials, habits, proposed } = await decideSettings(before, interview);
  vetRecordBranch(settings, defaultBranch);
  if (survey === undefined && settings.checks === "required") {
    gaps.push('The checks that GitHub requires, so all CI wakes the gate. Run "kata init" online to narrow that.');
  }
  const setup = { workflows, defaultBranch, settings, mayHaveApp: true, ...(survey && setupFrom(survey)) };
  const choices = choose(setup, {
    ...flags,
    defaultCron: schedules[billed ? "daily" : "hourly"],
    defaultRunner: valueOr(survey?.serverVersion, undefined) && "self-hosted",
  });
  const planned = asSpelled(root, installFiles(choices, defaultBranch, text));
  const own = withoutLeftovers(root, withShift(root, planned, options.shift === true, choices));
  const files = withoutUnowned(root, own, workflows, choices.action);
  const edits = editsFor(root, files);

  const previous = valueOr(session?.repo.settings, undefined)?.requiredChecks ?? [];
  if (online !== undefined) {
    const { poster } = online.survey;
    if (hasApp && poster === undefined)
      gaps.push("Your App's name, so its changes count as untrusted here. Pass --app NAME.");
    online.session.app = poster ?? (hasApp ? undefined : workflowsLogin);
  }
  const isNewPolicy = online !== undefined && (text !== before || !installed);
  const replayed = isNewPolicy ? await lookBack(online, { options, settings, last: flags.last, gaps }) : [];

  const shown = [
    ...(ask.interactive ? [] : told),
    ...diffsOf(edits),
    ...hindsightSection(replayed),
    ...section("Files", edits.length > 0 ? editLines(edits) : ["  All are up to date."]),
  ];
  print?.(`${ask.interactive ? "\n" : ""}${shown.join("\n\n")}`);
  const unsaved = await unsavedIn(root, edits);
  // The settings are edited in place, and lose only a value that a flag replaces.
  const atRisk = unsaved.filter((path) => path !== settingsPath);
  const refuse = (why: string): Outcome => ({
    json: { written: false, files: editsJson(edits), unsaved: atRisk },
    text: `\n${wrap(`Nothing was changed. ${why}`.trim())}`,
    exitCode: 1,
  });
  if (atRisk.length > 0 && !options.dryRun) return refuse(lossWarning(atRisk));
  const overwrites = edits.some(({ before }) => before !== undefined);
  if (overwrites && !options.dryRun && !options.yes && !(await ask.yesNo("Change these files?", "", false))) {
    return refuse(ask.interactive ? "" : "To change files that exist, add --yes.");
  }
  const mayReconsider = replayed.length > 0 && edits.length > 0 && !overwrites && !options.dryRun;
  if (mayReconsider && !(await ask.yesNo("Write these files?", "", true))) return refuse("");
  const advisory = survey !== undefined && lacksRulesets(survey);
  const read = async (path: string): Promise<string | undefined> => readLocal(root, path);
  const pushing =
    advisory || choices.observe
      ? undefined
      : pusherClash(await pushersAmong(workflows, defaultBranch, read), defaultBranch);
  const apply =
    options.apply ||
    (!options.dryRun && !choices.observe && (await wantsRuleset(interview, pushing && inWords(pushing))));
  if (!options.dryRun) {
    writeEdits(root, edits);
    await noteWritten(
      root,
      edits.filter(({ path }) => !unsaved.includes(path)),
    );
  }

  let results: ProvisionResult[] = [];
  let forecasts: Forecast[] | undefined;
  if (online !== undefined) {
    const { session, survey, open } = online;
    await session.supposeSettings(settings);
    if (apply)
      results = await provision(
        session,
        survey,
        { settings, previous, observe: choices.observe },
        { dryRun: options.dryRun === true },
      );
    forecasts = await forecast(session, open, installed);
  }

  const isNewLayout = session ? !installed || layoutBefore !== settings.specLayout : text !== before;
  const unaccepted = session !== undefined && !isNewLayout && (await lacksFirstRows(session));
  const mayOffer = unaccepted && ask.interactive && text === before && !options.dryRun && !choices.observe;
  const offer = mayOffer ? await offerExisting(session, ask) : undefined;

  const failures = results.filter(({ state }) => state === "failed").map(({ detail }) => detail);
  const failed = failures.length > 0;
  const situation: Situation = {
    settings,
    choices,
    defaultBranch,
    sharedCredentials,
    hasApp,
    installed,
    branchGuessed,
    failures,
    trusted: session && (await trustedNow(session, settings)),
    writers: valueOr(session && proposeAllowlist(session), []),
    ownerTeams: session ? ownerTeams(session) : [],
    appPending: namesApp && !valueOr(survey?.variables, undefined)?.get(appVariable),
    advisory,
    fileless: (setup.fileless ?? []).map(({ name }) => name).filter((name) => filterAdmits(choices.wakers, name)),
    required:
      (survey !== undefined && isRequired(survey)) ||
      results.some(({ what, state }) => what === "ruleset" && state === "done"),
    applied: results.length > 0 && !failed,
    record: results.length > 0 ? undefined : await session?.record(),
    shift: options.shift === true,
    hasNewSpecs: offer
      ? !offer.accepted
      : unaccepted || (isNewLayout && phaseFiles(layoutOf(settings), paths).length > 0),
    otherLayout: keysIn(text).includes("specLayout") ? undefined : detectLayout(paths, settings.specRoots),
    uncommitted: await uncommitted(
      root,
      files.map(({ path }) => path),
      edits,
    ),
  };
  const [meaning, steps] = [meaningOf(situation), stepsLeft(situation)];
  const clashes = [
    survey && choices.statuses.length > 0 && requiredWorkflowClash(survey),
    waiterClash(waitersAmong(workflows, defaultBranch)),
    pushing,
    session?.repo.rules.queue && !hasApp && settings.autoMerge !== false && queueClash,
  ];
  const warnings = [
    ...(atRisk.length > 0 ? [lossWarning(atRisk)] : []),
    ...warningsOf(situation),
    ...clashes.flatMap((clash) => (clash ? inWords(clash) : [])),
    ...(online ? await allowlistWarnings(online, settings, gaps) : []),
  ];
  const sections = [
    ...section("On GitHub", provisionLines(results)),
    ...section("The specs that exist", bullets(offer ? [offer.text] : [])),
    ...section("What this means", bullets(meaning)),
    ...section("Proposed, and not written", proposedLines(proposed)),
    ...section("What would merge today", forecasts ? forecastLines(forecasts, online?.open.length ?? 0) : []),
    ...section("Not looked up", bullets(gaps)),
    ...section("Warnings", bullets(warnings)),
    ...(options.dryRun
      ? [paint("bold", "This was a dry run: nothing was changed.")]
      : section(
          "Steps that remain",
          steps.map((step, index) => wrap(step, `  ${index + 1}. `)),
        )),
  ];
  return {
    json: {
      written: !options.dryRun,
      files: editsJson(edits),
      defaultBranch,
      action: choices.action,
      observe: choices.observe,
      settings,
      applied: results,
      meaning,
      history: habits ?? null,
      proposed: Object.assign({}, ...proposed.map((each) => each.settings)),
      replayed,
      changes: forecasts ?? null,
      unknown: gaps,
      warnings,
      steps,
    },
    text: `\n${sections.join("\n\n")}`,
    exitCode: failed ? 1 : undefined,
  };
}

export async function run(invocation: Invocation): Promise<Outcome> {
  const { options } = invocation;
  const start: Start = { invocation, flags: flagsFrom(options), root: await rootFrom(options), gaps: [] };
  if (options.repo) await repositoryFrom(options);
  let reason = "--offline was given.";
  let reached = false;
  try {
    if (!options.offline) {
      return await withSession(options, async (session, open) => {
        reached = true;
        const survey = await surveyOf(session, start.flags.app, start.flags.appId);
        start.gaps.push(...gapsIn(survey));
        await vetFlags(start.flags, { session, open, survey });
        if (options.shift) vetShift({ session, open, survey });
        return install(start, { session, open, survey });
      });
    }
  } catch (error) {
    if (reached) throw error;
    reason = messageOf(error);
    const Failure = error instanceof UsageError ? UsageError : Error;
    if (options.apply) throw new Failure(`--apply needs GitHub, so nothing was changed. ${reason}`);
  }
  const missed =
    "the default branch, who has write access, the checks of recent changes, the App, the wiki, the rulesets";
  start.gaps.push(`Everything on GitHub: ${missed} and the open changes. ${reason}`);
  return install(start);
}
