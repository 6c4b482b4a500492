import { createInterface } from "node:readline";

/** Anything but yes is no, and so are Ctrl-C and the end of input. */
export function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise((resolve) => {
    terminal.once("close", () => resolve(false));
    terminal.question(question, (reply) => {
      resolve(/^y(es)?$/i.test(reply.trim()));
      terminal.close();
    });
  });
}
