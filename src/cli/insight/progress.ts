import type { Pace } from "../../commands/insight/history.ts";
import type { Invocation } from "../command.ts";
import { counted } from "./layout.ts";

/** One line on stderr that is redrawn, and only at a terminal. */
export async function withProgress<T>(options: Invocation["options"], work: (pace: Pace) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const show = (text: string): void => {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  };
  const wait = options.wait === true;
  const patience = wait ? " (pauses while the rate limit is spent)" : "";
  try {
    return await work({ wait, progress: (done, total) => show(`Read ${done} of ${total} changes${patience}`) });
  } finally {
    show("");
  }
}

export function stoppedEarly(unread: number): string[] {
  const left = counted(unread, "older change");
  return unread > 0 ? [`Stopped at the token's rate limit, with ${left} unread. Add --wait to sit it out.`] : [];
}
