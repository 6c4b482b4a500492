declare const types: unique symbol;

/** The text of a GraphQL query or mutation, tied to the types that were generated from it. */
export type Operation<Reply, Variables> = string & { readonly [types]: { reply: Reply; variables: Variables } };

/** The client supplies `$owner` and `$repo`. */
export type OwnVariables<Variables> = Omit<Variables, "owner" | "repo">;
