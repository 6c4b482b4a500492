import type { Case } from "../case.ts";
import { blocked, type Finding, waiting } from "../finding.ts";

export function trustGate({ strangers, log, change }: Case): Finding[] {
  const terms = { approved: "handover", takes: "head-naming" } as const;
  if (strangers.length > 0) {
    const logins = [...new Set(strangers.map(({ login }) => login))];
    return [blocked("trust", { code: "stranger", logins, author: strangers[0] === change.author }, terms)];
  }
  if (log.state === "unreadable") return [blocked("trust", { code: "log-unreadable", problem: log.problem }, terms)];
  return log.state === "lagging" ? [waiting("trust", { code: "log-lagging" })] : [];
}
