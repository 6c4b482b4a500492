/** Something that GitHub would not do, with the HTTP status that it would answer. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function found<Value>(value: Value | undefined, message = "Not Found"): Value {
  if (value === undefined) throw new Refusal(404, message);
  return value;
}

/** Something that GitHub would serve and the sandbox cannot. It is loud, so that no test passes on a silent null. */
export class Unmodelled extends Error {
  constructor(what: string) {
    super(`The sandbox does not model ${what}.`);
  }
}
