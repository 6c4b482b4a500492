/** A fact that is missing, truncated or unreadable. `problem` names the cause and the fix. */
export interface Unknown {
  known: false;
  problem: string;
}

export type Fact<T> = { known: true; value: T } | Unknown;

export function known<T>(value: T): Fact<T> {
  return { known: true, value };
}

export function unknown(problem: string): Unknown {
  return { known: false, problem };
}

export function valueOr<T, F>(fact: Fact<T> | undefined, fallback: F): T | F {
  return fact?.known ? fact.value : fallback;
}
