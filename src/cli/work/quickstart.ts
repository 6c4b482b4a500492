import { contract } from "../../agents/work/contract.ts";
import type { Outcome } from "../command.ts";

export async function run(): Promise<Outcome> {
  return { json: { contract }, text: contract };
}
