/** The values of the variables that are named like credentials, and the forms in which git sends a token. */
export function secretsIn(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .flatMap(([name, value = ""]) => (/(TOKEN|KEY|SECRET|PASSWORD)$/i.test(name) ? [value.trim()] : []))
    .filter((value) => value.length >= 12)
    .flatMap((value) => [
      value,
      ...[value, `x-access-token:${value}`].map((text) => Buffer.from(text).toString("base64")),
    ]);
}

export function scrub(text: string, secrets: string[]): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
}

/** Parses JSON with every string scrubbed, so that no escape hides a secret. */
export function parseScrubbed(json: string, secrets: string[]): unknown {
  return JSON.parse(json, (_key, value) => (typeof value === "string" ? scrub(value, secrets) : value));
}
