/** The id that GraphQL's `id` and REST's `node_id` share. */
export function nodeId({ type, id }: { type: string; id: number | string }): string {
  return `${type.replace(/[a-z]/g, "")}_${Buffer.from(String(id)).toString("base64url")}`;
}

/** A label, a thread or a repository does not carry its type. */
export function nodeIdOf(type: string, { id }: { id: number }): string {
  return nodeId({ type, id });
}

/** `HeadRefForcePushedEvent` becomes `HEAD_REF_FORCE_PUSHED_EVENT`. */
export function constantCase(type: string): string {
  return type.replace(/\B[A-Z]/g, "_$&").toUpperCase();
}
