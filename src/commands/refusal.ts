/** The request was understood, nothing is broken, and the answer is no. The message says why, and the way out. */
export class Refusal extends Error {}
