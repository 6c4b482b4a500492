import confirm from "@inquirer/confirm";
import input from "@inquirer/input";
import type { Invocation } from "../command.ts";
import { paint } from "../terminal.ts";
import { wrap } from "./show.ts";

/** Away from a terminal every question gets its default. */
export interface Asker {
  interactive: boolean;
  yesNo(question: string, meaning: string, fallback: boolean): Promise<boolean>;
  line(
    question: string,
    meaning: string,
    fallback: string,
    check: (answer: string) => Promise<true | string>,
  ): Promise<string>;
}

function stopped(error: Error): never {
  throw error.name === "ExitPromptError" ? new Error("Stopped. Nothing was changed.") : error;
}

export function askerFor({ options, print }: Invocation): Asker {
  if (print === undefined || options.yes || !process.stdin.isTTY || !process.stdout.isTTY) {
    return {
      interactive: false,
      yesNo: async (_, __, fallback) => fallback,
      line: async (_, __, fallback) => fallback,
    };
  }
  return terminalAsker(print, { input: process.stdin, output: process.stdout });
}

export function terminalAsker(print: (text: string) => void, streams: Parameters<typeof input>[1]): Asker {
  const explain = (meaning: string): void => print(meaning ? `\n${paint("dim", wrap(meaning))}` : "");
  return {
    interactive: true,
    yesNo(message, meaning, fallback) {
      explain(meaning);
      return confirm({ message, default: fallback }, streams).catch(stopped);
    },
    line(message, meaning, fallback, validate) {
      explain(meaning);
      return input({ message, default: fallback, validate }, streams).catch(stopped);
    },
  };
}
