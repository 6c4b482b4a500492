/** A request that could never succeed as it is written. */
export class Invalid extends Error {}
