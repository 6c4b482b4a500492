/** Ends one of the measuring scripts over a mistake in its arguments. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

export function wholeNumber(text: string, name: string): number {
  return /^\d+$/.test(text) ? Number(text) : refuse(`${name} takes digits alone, not "${text}".`);
}
