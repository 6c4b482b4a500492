import { isUtf8 } from "node:buffer";

// Bytes that are not UTF-8 travel as the lone surrogates U+DC80 to U+DCFF, so a write gives each of them back.
const shift = 0xdc00;

function decodeRun(run: string): string {
  const bytes = Buffer.from(run, "latin1");
  return isUtf8(bytes)
    ? bytes.toString()
    : run.replace(/./gs, (byte) => String.fromCharCode(shift + byte.charCodeAt(0)));
}

export function decode(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : bytes.toString("latin1").replace(/[\x80-\xff]+/g, decodeRun);
}

export function encode(text: string): Buffer {
  // Latin-1 keeps the low byte of each escaped unit.
  const parts = text.split(/([\udc80-\udcff]+)/u);
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 ? "latin1" : "utf8")));
}
