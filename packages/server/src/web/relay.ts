// Helps to pass a message on from one connection to another, with its body as it came.

import { HOP_BY_HOP } from "./fetch-record.js";
import { listItems } from "./header-syntax.js";
import type { UpstreamFields } from "./source.js";

const ALWAYS_DROPPED = new Set([...HOP_BY_HOP, "transfer-encoding"]);
const REFUSAL = /;\s*q=0(\.0*)?$/;

/**
 * Gives `fields` without those that were about the connection by which `original` came. Both hold
 * lower-case names. A field that the app has set or changed stays, whatever the sender has named.
 */
export function endToEndFields(fields: string[], original: UpstreamFields): string[] {
  const connection = original.get("connection");
  const isUsual = connection === null || connection === "keep-alive";
  const named = isUsual ? [] : listItems(connection.toLowerCase());
  const kept: string[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const name = fields[index];
    const value = fields[index + 1];
    const isSuspect = ALWAYS_DROPPED.has(name) || named.includes(name);
    if (!isSuspect || !original.get(name)?.includes(value)) kept.push(name, value);
  }
  return kept;
}

/** Whether a client that sent this Accept-Encoding can undo all these codings. */
export function acceptsCodings(acceptEncoding: string | null, codings: readonly string[]): boolean {
  const offers = listItems(acceptEncoding?.toLowerCase() ?? "").filter((it) => !REFUSAL.test(it));
  return codings.every((coding) => offers.some((it) => it.split(";")[0].trimEnd() === coding));
}
