/** The request was understood and the answer is no. The message says why, and the way out. */
export class Refusal extends Error {}
