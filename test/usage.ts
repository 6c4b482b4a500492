/** Ends one of the measuring scripts before it measures anything, and says why. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

export function wholeNumber(text: string, name: string): number {
  return /^\d+$/.test(text) ? Number(text) : refuse(`${name} takes digits alone, not "${text}".`);
}
