// Writes a request's head as Node's `fetch` does, field for field.

import type { Defaults } from "./node-defaults.js";
import type { Plan } from "./plan.js";

/** A request with one of these methods gets a Content-Length even if its body is empty. */
const EXPECTS_BODY = new Set(["POST", "PUT", "PATCH", "QUERY", "PROPFIND", "PROPPATCH"]);

/** Returns the lines of all fields but those that frame the message. */
export function fieldLinesOf({ fields, spellings }: Plan, defaults: Defaults): string {
  // The Fetch standard asks for a range of the unencoded content, and sets Sec-Fetch-Mode whatever
  // the app says.
  const isRange = defaults.fields.length > 0 && fields.has("range");
  const losesMode =
    fields.has("sec-fetch-mode") && defaults.fields.some(({ name }) => name === "sec-fetch-mode");
  let lines = "";
  for (const [name, value] of fields) {
    if (losesMode && name === "sec-fetch-mode") continue;
    const end = isRange && name === "accept-encoding" ? ", identity\r\n" : "\r\n";
    lines += `${spellings?.get(name) ?? name}: ${value}${end}`;
  }
  for (const { name, line } of defaults.fields) {
    if (fields.has(name) && !(losesMode && name === "sec-fetch-mode")) continue;
    lines += isRange && name === "accept-encoding" ? "accept-encoding: identity\r\n" : line;
  }
  return lines;
}

export function targetOf({ href, hash, pathname, search }: URL, defaults: Defaults): string {
  if (search !== "" || !defaults.keepsEmptyQuery) return pathname + search;
  return href[href.length - hash.length - 1] === "?" ? `${pathname}?` : pathname;
}

/** Returns the whole head. `length` is the body's length, or undefined for a chunked body. */
export function headOf(
  plan: Plan,
  target: string,
  fieldLines: string,
  length: number | undefined,
): string {
  const { method, url, host = url.host } = plan;
  // Some servers send a body after HEAD, which could be taken for the next response.
  const { persistence = method === "HEAD" ? "close" : "keep-alive" } = plan;
  const head = `${method} ${target} HTTP/1.1\r\nhost: ${host}\r\nconnection: ${persistence}\r\n${fieldLines}`;
  if (length === undefined) return `${head}transfer-encoding: chunked\r\n\r\n`;
  return length > 0 || EXPECTS_BODY.has(method)
    ? `${head}content-length: ${length}\r\n\r\n`
    : `${head}\r\n`;
}
