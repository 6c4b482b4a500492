import { readText } from "../../../github/files.ts";
import { readStatusFile } from "../../../record/status-file.ts";
import { statusFileName } from "../../../record/status-layout.ts";
import { some } from "../../../report/voice.ts";
import { reconcile } from "../../repair/reconcile.ts";
import { type Diagnosis, type DoctorContext, note, ok, problem, settingsOf, unseen } from "./check.ts";

function placeOf(context: DoctorContext): string {
  const { recordBranch } = settingsOf(context);
  return recordBranch === undefined ? "in the wiki" : `on the branch ${recordBranch}`;
}

export async function checkRecord(context: DoctorContext): Promise<Diagnosis> {
  const place = placeOf(context);
  const record = await context.session.record();
  if (record.kind === "rows") return ok(`The record ${place} is readable. Rows: ${record.rows.size}.`);
  if (record.kind === "denied" || record.kind === "failed") return unseen(record.problem);
  if (record.kind === "missing" && settingsOf(context).specLayout === "none") {
    return note(`There is no record ${place}. Without specs none is needed, but no page lists who approved what.`);
  }
  return problem(`The record ${place} is ${record.kind}, so every change that needs a row is blocked.`, record.problem);
}

export async function checkRows(context: DoctorContext): Promise<Diagnosis> {
  const { session } = context;
  if (settingsOf(context).specLayout === "none") return ok("There are no specs, and so no rows.");
  if ((await session.record()).kind !== "rows") return unseen("This depends on the record, which could not be read.");
  const { restored, left } = await reconcile(session, { dryRun: true });
  if (restored.length + left.length === 0) return ok(`No row lags ${session.repo.defaultBranch}.`);
  const lagging = restored.map(({ id, from, to }) => `${id} (${from ?? "no row"}, not ${to})`);
  const details = [
    ...(lagging.length > 0 ? [`Rows that lag: ${some(lagging)}.`] : []),
    ...left.slice(0, 5).map(({ id, problem: why }) => `Spec ${id}: ${why}`),
  ];
  const rest = left.length > 0 ? " It lists what a trusted human must settle or mend." : "";
  return problem(details.join(" "), `Run "kata reconcile".${rest}`);
}

/** Where an agent would look for the record. Elsewhere the name alone may be chance, so the file must hold rows. */
const likelyPlaces: RegExp = /^((wiki|specs|\.kata)\/)?[^/]+$/i;

const testFolders: RegExp =
  /(^|\/)_*(tests?|e2e|(test[-_]?)?fixtures?|test[-_]?data|snapshots?|examples?|samples?)_*\//i;

export async function checkSecondStatus({ session: { github, repo, trees } }: DoctorContext): Promise<Diagnosis> {
  const named = (await trees.files(repo.tip)).filter(
    (path) => path.split("/").at(-1)?.toLowerCase() === statusFileName.toLowerCase() && !testFolders.test(path),
  );
  const isRival = async (path: string): Promise<boolean> => {
    if (likelyPlaces.test(path)) return true;
    const rows = readStatusFile((await readText(github, repo.tip, path)) ?? "");
    return rows.known && rows.value.size > 0;
  };
  const verdicts = await Promise.all(named.map(isRival));
  const rivals = named.filter((_, index) => verdicts[index]);
  if (rivals.length === 0) return ok(`There is no second ${statusFileName} on ${repo.defaultBranch}.`);
  return problem(
    `People and agents may take ${some(rivals)} on ${repo.defaultBranch} for the record, and the gate never reads it.`,
    "Move any rows that it alone has into the record, then delete or rename it.",
  );
}
