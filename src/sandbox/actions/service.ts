import { CronExpressionParser } from "cron-parser";
import { actionsLogin } from "../model/accounts.ts";
import { hour } from "../model/clock.ts";
import type { Happening, World } from "../world.ts";
import { Agenda } from "./agenda.ts";
import { ConcurrencyGroups } from "./concurrency.ts";
import { eventsOf, onDefaultBranch, type WorkflowEvent } from "./events.ts";
import { listensFor } from "./filters.ts";
import type { Job, Runner } from "./jobs.ts";
import { checkEvents, runEvents, type WorkflowRun } from "./run-events.ts";
import { planRun, type Service } from "./runs.ts";
import { type Workflow, workflowsAt } from "./workflows.ts";

const longestUnrest = 6 * hour;

/** GitHub Actions: it hears of all that happens in a world, and runs the workflows that listen for it. */
export class Actions {
  /** Every run that has started, oldest first, skipped ones included. */
  readonly runs: WorkflowRun[] = [];
  readonly #service: Service;
  readonly #plays: (workflow: Workflow, event: WorkflowEvent) => boolean;
  readonly #happenings: Happening[] = [];
  readonly #events: WorkflowEvent[] = [];
  readonly #unfinished = new Set<() => void>();
  /** Stops each cron, by its file and its text. */
  readonly #crons = new Map<string, () => void>();
  #scheduledFrom: string | undefined;
  readonly #hear = (happening: Happening): void => void this.#happenings.push(happening);

  /** `plays` is false for the runs that a story reports itself, as checks. */
  constructor(world: World, runner: Runner, plays: (workflow: Workflow, event: WorkflowEvent) => boolean) {
    this.#service = { world, runner, agenda: new Agenda(world.clock), groups: new ConcurrencyGroups(), jobs: [] };
    this.#plays = plays;
    world.listeners.add(this.#hear);
  }

  get jobs(): Job[] {
    return this.#service.jobs;
  }

  /** No run is under way or pending, and no event is on its way. */
  get idle(): boolean {
    return this.#unfinished.size + this.#happenings.length + this.#events.length === 0;
  }

  /** Does something when its time comes, between the turns of any jobs. Returns a function that calls it off. */
  after(milliseconds: number, act: () => unknown): () => void {
    return this.#service.agenda.after(milliseconds, act);
  }

  /** Lets time pass. Jobs may be running or pending at its end. */
  async advance(milliseconds: number): Promise<void> {
    const { world, agenda } = this.#service;
    const end = world.clock.now() + milliseconds;
    do await this.#deliver();
    while (await agenda.next(end));
    world.clock.advance(Math.max(0, end - world.clock.now()));
  }

  /** Lets time pass until it is idle. */
  async settle(): Promise<void> {
    const { world, agenda } = this.#service;
    const end = world.clock.now() + longestUnrest;
    for (await this.#deliver(); !this.idle; await this.#deliver()) {
      if (!(await agenda.next(end))) throw new Error("The workflows have kept starting each other for six hours.");
    }
  }

  /** Cancels every run, and starts no more. */
  async stop(): Promise<void> {
    const { world, agenda } = this.#service;
    world.listeners.delete(this.#hear);
    for (const cancel of [...this.#crons.values(), ...[...this.#unfinished].reverse()]) cancel();
    while (await agenda.next(world.clock.now()));
  }

  async #deliver(): Promise<void> {
    const { world } = this.#service;
    if (world.queue.length > 0) world.mergeGroups();
    await this.#schedule();
    for (const happening of this.#happenings.splice(0)) {
      if (happening.kind === "check") this.#events.push(...checkEvents(world, happening));
      else if (happening.by.login !== actionsLogin || happening.kind.endsWith("-dispatch")) {
        this.#events.push(...eventsOf(world, happening));
      }
    }
    for (let event = this.#events.shift(); event; event = this.#events.shift()) {
      const mayBeHeld = event.name.startsWith("pull_request") && event.name !== "pull_request_target";
      if (mayBeHeld && world.administration.heldActors?.includes(event.by.login)) continue;
      const workflows = await workflowsAt(world, event.sha);
      for (const workflow of workflows) {
        const enabled = world.administration.disabled[workflow.path] === undefined;
        if (enabled && listensFor(workflow, event) && this.#plays(workflow, event))
          this.#start(event, workflow, workflows);
      }
    }
  }

  #start(event: WorkflowEvent, workflow: Workflow, neighbours: Workflow[]): void {
    const { world } = this.#service;
    const { run, work } = planRun(this.#service, event, workflow, neighbours);
    const tell = (action: string, conclusion?: string): void => {
      if (run.actor.login !== actionsLogin) this.#events.push(...runEvents(world, run, action, conclusion));
    };
    this.runs.push(run);
    tell("requested");
    tell("in_progress");
    let stop = (): void => {};
    const cancel = (): void => stop();
    this.#unfinished.add(cancel);
    stop = work((conclusion) => {
      this.#unfinished.delete(cancel);
      tell("completed", conclusion);
    });
  }

  /** Keeps the crons in step with the default branch. */
  async #schedule(): Promise<void> {
    const { world } = this.#service;
    if (this.#scheduledFrom === world.tip()) return;
    this.#scheduledFrom = world.tip();
    const workflows = await workflowsAt(world, world.tip());
    const wanted = new Map(
      workflows.flatMap(({ path, crons }) =>
        crons.map((cron) => [JSON.stringify([path, cron]), { path, ...cron }] as const),
      ),
    );
    for (const [key, stop] of this.#crons) {
      if (wanted.has(key)) continue;
      stop();
      this.#crons.delete(key);
    }
    for (const [key, cron] of wanted) if (!this.#crons.has(key)) this.#awaitTick(key, cron);
  }

  #awaitTick(key: string, schedule: { path: string; cron: string; timezone?: string }): void {
    const { world, agenda } = this.#service;
    const [{ path, cron, timezone = "UTC" }, now] = [schedule, world.clock.now()];
    const next = CronExpressionParser.parse(cron, { currentDate: now, tz: timezone }).next().getTime();
    const stop = agenda.after(next - now, () => {
      this.#events.push({
        ...onDefaultBranch(world, "schedule", world.account("ada"), { schedule: cron }),
        only: path,
      });
      this.#awaitTick(key, schedule);
    });
    this.#crons.set(key, stop);
  }
}
