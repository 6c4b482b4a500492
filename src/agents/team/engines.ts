// Each engine reads the briefing on standard input, works in the folder that it starts in, and prints its answer.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as z from "zod/mini";
import { minute } from "../../policy/heads.ts";
import { counted } from "../../report/voice.ts";
import type { Agent } from "./roster.ts";

export interface Result {
  /** Its last message. */
  answer: string;
  /** Why the run failed, if it did. */
  problem?: string;
  /** In dollars. Only Claude Code reports it. */
  cost?: number;
}

export interface Launch {
  briefing: string;
  folder: string;
  env: NodeJS.ProcessEnv;
  /** A folder outside the work tree that it may write to. Without one it only reads. */
  writable?: string;
}

interface Engine {
  /** The variables that hold its credentials, which no other engine is given. */
  keys: string[];
  argv(agent: Agent, launch: Launch): [string, ...string[]];
  read(stdout: string): Result;
}

function eventsIn<T>(stdout: string, schema: z.ZodMiniType<T>): T[] {
  return stdout.split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line)].flat().flatMap((event) => schema.safeParse(event).data ?? []);
    } catch {
      return [];
    }
  });
}

const claudeResult = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.nullish(z.string()),
  total_cost_usd: z.nullish(z.number()),
});

const claude: Engine = {
  keys: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  argv: ({ model }, { writable }) => [
    "claude",
    ...["--print", "--output-format", "json", ...(model ? ["--model", model] : [])],
    ...(writable
      ? ["--allowedTools", "Bash,Read,Edit,Write,Glob,Grep"]
      : ["--strict-mcp-config", "--tools", "Read,Glob,Grep"]),
  ],
  read(stdout) {
    const last = eventsIn(stdout, claudeResult).at(-1);
    if (last === undefined) return { answer: "", problem: "Claude Code printed no result" };
    const { subtype, is_error, result, total_cost_usd } = last;
    // An error of the API ends with the subtype `success`, and its words in `result`.
    const problem = is_error || subtype !== "success" ? `Claude Code failed: ${result || subtype}` : undefined;
    return { answer: result ?? "", problem, cost: total_cost_usd ?? undefined };
  },
};

const codexEvent = z.object({
  type: z.string(),
  item: z.optional(z.object({ type: z.string(), text: z.optional(z.string()) })),
  error: z.optional(z.object({ message: z.string() })),
  message: z.optional(z.string()),
});

const codex: Engine = {
  keys: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  argv: ({ model }, { writable }) => [
    "codex",
    ...["exec", "--json", ...(model ? ["--model", model] : [])],
    ...(writable
      ? [
          "--sandbox",
          "workspace-write",
          "--add-dir",
          writable,
          "--config",
          "sandbox_workspace_write.network_access=true",
        ]
      : ["--sandbox", "read-only"]),
    "-",
  ],
  read(stdout) {
    const events = eventsIn(stdout, codexEvent);
    const said = events.findLast(({ type, item }) => type === "item.completed" && item?.type === "agent_message");
    // An `error` may be a retry that worked, so only the last of these says how it ended.
    const end = events.findLast(({ type }) => ["turn.completed", "turn.failed", "error"].includes(type));
    const cause = end?.error?.message ?? end?.message ?? "it completed no turn";
    return {
      answer: said?.item?.text ?? "",
      problem: end?.type === "turn.completed" ? undefined : `Codex failed: ${cause}`,
    };
  },
};

const command: Engine = {
  keys: [],
  argv: (agent) => ["sh", "-c", agent.command ?? ""],
  read: (answer) => ({ answer }),
};

const engines: Record<Agent["engine"], Engine> = { claude, codex, command };
const keptOutput = 4 * 2 ** 20;

/** `log` is the end of its standard error. */
export async function runEngine(agent: Agent, launch: Launch): Promise<Result & { log: string }> {
  const engine = engines[agent.engine];
  const foreign = Object.values(engines).flatMap((other) => (other === engine ? [] : other.keys));
  const env = Object.fromEntries(Object.entries(launch.env).filter(([name]) => !foreign.includes(name)));
  const [program, ...args] = engine.argv(agent, launch);
  // In a group of its own, so that whatever it started ends with it.
  const child = spawn(program, args, { cwd: launch.folder, env, detached: true });
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      seen[name] = (seen[name] + chunk).slice(-keptOutput);
    });
  }
  child.stdin.on("error", () => {}).end(launch.briefing);

  function end(): void {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group is empty already.
    }
  }
  const deadline = AbortSignal.timeout(agent.minutes * minute);
  child.once("exit", end);
  const stopped = await once(child, "close", { signal: deadline }).then(
    ([code, signal]) => (code === 0 ? undefined : signal ? `was killed (${signal})` : `exited with code ${code}`),
    (error) =>
      deadline.aborted ? `ran out of its ${counted(agent.minutes, "minute")}` : `could not start (${error.message})`,
  );
  if (deadline.aborted) end();
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  const result = engine.read(seen.stdout);
  const problem = [stopped && `The engine ${stopped}`, result.problem].filter(Boolean).join(". ") || undefined;
  return { ...result, problem, log: seen.stderr.slice(-4000) };
}
