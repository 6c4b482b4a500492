import { isDeepStrictEqual } from "node:util";
import { readText } from "../../../github/files.ts";
import { valueOr } from "../../../policy/fact.ts";
import { readSettings, type Settings, settingsPath } from "../../../policy/settings.ts";
import { isTeam } from "../../../policy/trust.ts";
import { some } from "../../../report/voice.ts";
import { loneApproverWarning } from "../advice.ts";
import { allowlistFault } from "../allowlist.ts";
import { readLocal } from "../checkout.ts";
import { trustedNow } from "../preview.ts";
import { type Diagnosis, type DoctorContext, need, note, ok, problem, settingsOf, unseen } from "./check.ts";

export async function checkSettings({ session, root }: DoctorContext): Promise<Diagnosis> {
  const { settings, settingsDown, defaultBranch } = session.repo;
  if (!settings.known && !settingsDown) {
    return problem(
      `The settings on ${defaultBranch} are unreadable, so every change is blocked: ${settings.problem}`,
      `Mend ${settingsPath} in a change of its own, and have an admin approve it with "kata approve".`,
    );
  }
  const live = need(settings);
  const absent = (await readText(session.github, session.repo.tip, settingsPath)) === undefined;
  const defaults = `There is no ${settingsPath} on ${defaultBranch}, so the defaults apply.`;
  if (!root.known)
    return unseen(`${absent ? defaults : `The settings on ${defaultBranch} are readable.`} ${root.problem}`);
  const local = readSettings(readLocal(root.value, settingsPath) ?? "{}");
  const restore = `git fetch origin && git restore --source origin/HEAD ${settingsPath}`;
  if (!local.known) {
    return problem(
      `The working tree's ${settingsPath} is unreadable: ${local.problem}`,
      absent ? "Mend it, or delete it." : `Mend it, or run:\n${restore}`,
    );
  }
  const keys = Object.keys(live) as (keyof Settings)[];
  const differing = keys.filter((key) => !isDeepStrictEqual(live[key], local.value[key]));
  if (differing.length === 0)
    return ok(absent ? defaults : `The working tree's settings are those on ${defaultBranch}.`);
  if (absent)
    return problem(
      `${defaults} The working tree's differ in ${differing.join(", ")}.`,
      `Commit it, and get it onto ${defaultBranch}.`,
    );
  return problem(
    `The gate reads the settings on ${defaultBranch}, and the working tree's differ in ${differing.join(", ")}.`,
    `Get your ${settingsPath} merged into ${defaultBranch}, or take that branch's:\n${restore}`,
  );
}

export async function checkTrust(context: DoctorContext): Promise<Diagnosis> {
  const { session, survey } = context;
  const settings = settingsOf(context);
  const humans = need(await trustedNow(session, settings));
  if (humans.length === 0) {
    return problem(
      "No human is trusted, so nothing can be approved.",
      'Run "kata init --trust LOGIN,LOGIN", and have an admin approve that change with "kata approve".',
    );
  }
  const listed = settings.trustSource === "allowlist" ? settings.trustAllowlist : [];
  const outside = listed.filter((one) => !isTeam(one) && !humans.includes(one) && !settings.agentLogins.includes(one));
  const own = valueOr(survey.hasApp, false) ? (survey.poster ?? "your App") : [];
  const team = [...new Set([own, settings.trustApps].flat())];
  const said = [
    `Trusted humans (${settings.trustSource}): ${some(humans, 30)}.`,
    outside.length > 0 && `Not trusted, for want of triage access: ${some(outside)}.`,
    team.length > 0 ? `Team: ${some(team)}.` : survey.hasApp.known && "There is no team.",
  ];
  const lone = loneApproverWarning(settings, humans);
  return (lone ? note : ok)([...said, lone].filter(Boolean).join(" "));
}

export async function checkLogins(context: DoctorContext): Promise<Diagnosis> {
  const { trustSource, trustAllowlist } = settingsOf(context);
  if (trustSource !== "allowlist") return ok("There is no allowlist.");
  const fault = await allowlistFault(
    context.session,
    trustAllowlist.filter((one) => !isTeam(one)),
  );
  if (fault === undefined) return ok("Everyone on the allowlist has an account, and triage access or more.");
  return problem(
    `${fault} Someone on the allowlist is trusted only while they have triage access or more.`,
    `Give them that access, or take them out of "trustAllowlist" in ${settingsPath}. Add the new login of anyone who was renamed.`,
  );
}
