// How the name of a check is matched.

/** Names that people copy from GitHub's pages can hold a no-break space. */
export function nameKey(name: string): string {
  return name.replaceAll("\u00a0", " ").toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** Whether a name is these parts with anything between them. Job names hold brackets and slashes, so this is no glob. */
function spells(name: string, [first = "", ...parts]: string[]): boolean {
  const last = parts.pop();
  if (last === undefined) return name === first;
  let rest = name.startsWith(first) ? name.slice(first.length) : undefined;
  for (const part of parts) rest = rest?.includes(part) ? rest.slice(rest.indexOf(part) + part.length) : undefined;
  return rest?.endsWith(last) ?? false;
}

/** `*` stands for anything. */
export function fitsPattern(name: string, pattern: string): boolean {
  return spells(nameKey(name), nameKey(pattern).split("*"));
}

/** A matrix job that never started is reported once, as `unit` or as `unit (${{ matrix.os }})`. */
export function isLegOf(leg: string, job: string): boolean {
  const parts = nameKey(job).split(/\$\{\{.*?\}\}/);
  if (parts.length === 1) return spells(nameKey(leg), [`${parts[0]} (`, ")"]);
  // A name that is nothing but expressions would answer for every check.
  return /[\p{L}\p{N}]/u.test(parts.join("")) && spells(nameKey(leg), parts);
}
