import { type Claimed, claim, type Released, release } from "./claim.ts";
import { type Closed, close } from "./close.ts";
import type { QueueContext } from "./context.ts";
import { type Created, create } from "./create.ts";
import { type Op, type Operation, parseOperation } from "./operations.ts";
import type { Posted } from "./post.ts";
import { clear, comment, notify } from "./talk.ts";

export interface Results {
  create: Created;
  claim: Claimed;
  release: Released;
  comment: Posted;
  notify: Posted;
  clear: Posted;
  close: Closed;
}

type Verb = Operation["verb"];

const verbs: { [V in Verb]: (context: QueueContext, op: Op<V>) => Promise<Results[V]> } = {
  create,
  claim,
  release,
  comment,
  notify,
  clear,
  close,
};

/**
 * The one way in for every write. It checks the operation first, and acts under the context's name, which no operation
 * can change. It throws `Invalid`, `Refusal`, or a fault after which the same operation can be sent again.
 */
export async function perform<V extends Verb>(context: QueueContext, op: Op<V> & { verb: V }): Promise<Results[V]> {
  return verbs[op.verb](context, parseOperation(op) as Op<V>);
}
