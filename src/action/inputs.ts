import { getInput } from "@actions/core";

export interface Inputs {
  command: "dispatch" | "observe" | "record" | "gate";
  token: string;
  dryRun: boolean;
  waitMs: number;
  pr?: number;
}

/** A workflow that passes an unset variable gives an empty input, which the runner does not replace by the default. */
function input(name: string, pattern: RegExp, expected: string, fallback: string): string {
  const value = getInput(name).toLowerCase() || fallback;
  if (!pattern.test(value)) throw new Error(`The input "${name}" is "${value}". It must be ${expected}.`);
  return value;
}

export function readInputs(): Inputs {
  const token = getInput("token");
  if (token === "") throw new Error('The input "token" is empty. Leave it out, or pass an App\'s installation token.');
  const pr = input("pr", /^(#?[1-9]\d{0,8})?$/, "a pull request's number", "");
  return {
    command: input(
      "command",
      /^(dispatch|observe|record|gate)$/,
      "dispatch, observe, record or gate",
      "dispatch",
    ) as Inputs["command"],
    token,
    dryRun: input("dry-run", /^(true|false)$/, "true or false", "false") === "true",
    waitMs: Number(input("wait", /^([0-5]?\d?\d|600)$/, "a whole number of seconds, from 0 to 600", "90")) * 1000,
    pr: pr === "" ? undefined : Number(pr.replace("#", "")),
  };
}
