import { clip, code, markdown, plain } from "./text.ts";

/** How words reach a medium. Whatever a user or GitHub wrote goes through `text` or `code`. */
export interface Voice {
  text(words: string): string;
  code(words: string): string;
  link(label: string, url: string): string;
}

const longest = 600;

export const markdownVoice: Voice = {
  // Kata's own messages quote commands and keys in backticks, and a code span is as inert as escaped text.
  text: (words) =>
    clip(plain(words), longest)
      .split(/`([^`\n]+)`/)
      .map((part, index) => (index % 2 ? code(part) : part.replace(/\S(?:.*\S)?/s, markdown).replace(/\s+/g, " ")))
      .join(""),
  code: (words) => code(clip(plain(words), 200)),
  link: (label, url) => `[${label}](${url})`,
};

export const plainVoice: Voice = {
  text: (words) => clip(plain(words), longest),
  code: (words) => clip(plain(words), 200),
  link: (_label, url) => url,
};

export function short(sha: string): string {
  return sha.slice(0, 7);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A list that stays short however many items there are. */
export function some(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return rest > 0 ? `${items.slice(0, most).join(", ")} and ${rest} more` : items.join(", ");
}
