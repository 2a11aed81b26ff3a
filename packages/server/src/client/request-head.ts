// Writes a request's head as Node's `fetch` does, field for field.

import type { Defaults } from "./node-defaults.js";
import type { Plan } from "./plan.js";

/** A request with one of these says so even if its body is empty. */
const EXPECTS_BODY = new Set(["POST", "PUT", "PATCH", "QUERY", "PROPFIND", "PROPPATCH"]);

/** Names and values, alternating, without those that frame the message. */
export function fieldsToSend({ fields, spellings }: Plan, defaults: Defaults): string[] {
  const list: string[] = [];
  for (const [name, value] of fields) list.push(spellings?.get(name) ?? name, value);
  const placeOf = (name: string): number => 2 * [...fields.keys()].indexOf(name);
  for (const [name, usual] of defaults.fields) {
    const given = fields.get(name);
    // The standard sets the mode whatever the app says, and asks for a range of the plain content.
    const isRange = name === "accept-encoding" && fields.has("range");
    if (given === undefined) list.push(name, isRange ? "identity" : usual);
    else if (isRange) list[placeOf(name) + 1] = `${given}, identity`;
    else if (name === "sec-fetch-mode") list.splice(placeOf(name), 2, name, usual);
  }
  return list;
}

export function targetOf({ href, hash, pathname, search }: URL, defaults: Defaults): string {
  if (search !== "" || !defaults.keepsEmptyQuery) return pathname + search;
  return href[href.length - hash.length - 1] === "?" ? `${pathname}?` : pathname;
}

/** `length` is the body's, and undefined if that is not known. */
export function headOf(
  plan: Plan,
  target: string,
  fields: string[],
  length: number | undefined,
): string {
  const { method, url, host = url.host } = plan;
  // Some servers send a body after HEAD, which could be taken for the next response.
  const { persistence = method === "HEAD" ? "close" : "keep-alive" } = plan;
  let head = `${method} ${target} HTTP/1.1\r\nhost: ${host}\r\nconnection: ${persistence}\r\n`;
  for (let index = 0; index < fields.length; index += 2)
    head += `${fields[index]}: ${fields[index + 1]}\r\n`;
  if (length === undefined) return `${head}transfer-encoding: chunked\r\n\r\n`;
  return length > 0 || EXPECTS_BODY.has(method)
    ? `${head}content-length: ${length}\r\n\r\n`
    : `${head}\r\n`;
}
