import { readText } from "../../../github/files.ts";
import { settingsPath } from "../../../policy/settings.ts";
import { detectLayout, phaseFiles } from "../layout.ts";
import { keysIn } from "../settings-file.ts";
import { type Diagnosis, type DoctorContext, note, ok, problem, settingsOf } from "./check.ts";

export async function checkLayout(context: DoctorContext): Promise<Diagnosis> {
  const { github, repo, trees } = context.session;
  const { specLayout, specRoots } = settingsOf(context);
  const paths = await trees.files(repo.tip);
  const found = detectLayout(paths, specRoots) ?? specLayout;
  if (found === specLayout) return ok(`specLayout is ${specLayout}, and no other fits the files better.`);
  const fix = `Run "kata init --spec-layout ${found}".`;
  if (found === "none") {
    const roots = repo.layout.roots.join(", ");
    return phaseFiles(repo.layout, paths).length > 0 || repo.layout.named
      ? ok(`specLayout is ${specLayout}.`)
      : note(`No spec is in ${roots}, yet Markdown there needs a human. If it is an ordinary folder: ${fix}`);
  }
  const detail = `The files on ${repo.defaultBranch} fit the ${found} layout, but specLayout is ${specLayout}.`;
  const stated = keysIn(await readText(github, repo.tip, settingsPath)).includes("specLayout");
  if (stated) return note(`${detail} If that is not meant: ${fix}`);
  return problem(detail, `${fix} To keep things as they are, run it with ${specLayout}.`);
}
