const hosted = ["dependabot", "renovate", "copilot", "copilot-swe-agent", "github-advanced-security"];

/** A well-known App that its maker runs. No maintainer holds its key, so it is never the gate's. */
export function isHostedApp(login: string): boolean {
  return hosted.includes(login.toLowerCase().replace(/\[bot\]$/, ""));
}
