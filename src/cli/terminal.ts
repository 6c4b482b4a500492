import pc from "picocolors";

export type Colour = "bold" | "dim" | "green" | "red" | "yellow" | "cyan";

const ESCAPE = "\u001b";
// Stands for the escape in our own colours until they are printed. A title or a comment cannot guess it.
const OWN_ESCAPE = `<${Math.random()}>`;
const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

const colours = pc.createColors(Boolean(process.stdout.isTTY) && pc.isColorSupported);

/** Spells control characters as JSON does, so the result of `JSON.stringify` keeps its meaning. */
export function neutralise(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Colours text for an outcome, at a terminal only. */
export function paint(colour: Colour, text: string): string {
  return colours[colour](neutralise(text)).replaceAll(ESCAPE, OWN_ESCAPE);
}

/** Writes whole lines, in which only `paint` can drive the terminal. */
export function writeLines(stream: NodeJS.WritableStream, text: string): void {
  const safe = neutralise(text).replaceAll(OWN_ESCAPE, ESCAPE);
  stream.write(safe.endsWith("\n") ? safe : `${safe}\n`);
}
