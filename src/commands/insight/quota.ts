import type { GitHub } from "../../github/client.ts";

const requestsPerChange = 8;
/** The token is a person's, who has other uses for it within the hour. */
const reserve = 50;

export function affordableChanges(github: GitHub): number {
  return Math.max(0, Math.floor((github.quota().remaining - reserve) / requestsPerChange));
}
