// Converts FormData to and from a body, without the several copies of each file that Node makes.

import { randomUUID } from "node:crypto";
import { MIMEType } from "node:util";
import { isLarge, release } from "./collect.js";
import { blobPieces, nodeResponse, toText } from "./convert.js";
import type { Payload } from "./source.js";

/**
 * Parses a body as a form. Node does the parsing, but of a large multipart form it is shown only
 * the parts' heads.
 */
export async function toFormData(content: Payload, contentType: string | null): Promise<FormData> {
  const type = typeof content !== "string" && isLarge(content) ? parseType(contentType) : undefined;
  if (typeof content === "string" || type === undefined) {
    return nodeResponse(content, contentType).formData();
  }
  if (type.essence === "application/x-www-form-urlencoded") {
    return formOf(new URLSearchParams(`?${toText(content)}`));
  }
  const split = splitParts(content, type.params.get("boundary"));
  const entries: [string, unknown][] | undefined = split && [
    ...(await nodeResponse(split.heads, contentType).formData()),
  ];
  if (split === undefined || entries?.length !== split.contents.length) {
    return nodeResponse(content, contentType).formData();
  }
  // The parts are filled last first, since the body is freed from its end as files are copied.
  for (let index = entries.length - 1; index >= 0; index--) {
    const empty = entries[index][1] as string | File;
    const bytes = split.contents[index];
    entries[index][1] =
      typeof empty === "string"
        ? bytes.toString()
        : new File(blobPieces(bytes), empty.name, { type: empty.type });
  }
  release(content);
  return formOf(entries);
}

function formOf(entries: Iterable<[string, unknown]>): FormData {
  const form = new FormData();
  for (const [name, value] of entries) form.append(name, value);
  return form;
}

function parseType(contentType: string | null): MIMEType | undefined {
  try {
    return new MIMEType(contentType ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Splits a multipart body into a form whose parts are all empty, and the parts' contents. Returns
 * undefined if the body is unusual.
 */
function splitParts(
  content: Uint8Array,
  boundary: string | null,
): { heads: Buffer; contents: Buffer[] } | undefined {
  // Past 2 GiB, `indexOf` gives wrong offsets on some versions of Node.
  if (!boundary || content.length >= 2 ** 31) return undefined;
  const all = Buffer.from(content.buffer, content.byteOffset, content.length);
  const delimiter = `\r\n--${boundary}`;
  const heads: Buffer[] = [];
  const contents: Buffer[] = [];
  let offset = 0;
  do {
    const blankLine = all.indexOf("\r\n\r\n", offset);
    const end = blankLine < 0 ? -1 : all.indexOf(delimiter, blankLine + 4, "latin1");
    if (end < 0) return undefined;
    const head = all.subarray(offset, blankLine + 4);
    if (/^content-transfer-encoding:\s*base64/im.test(head.toString("latin1"))) return undefined;
    heads.push(head);
    contents.push(all.subarray(blankLine + 4, end));
    offset = end;
  } while (all[offset + delimiter.length] !== 0x2d);
  return { heads: Buffer.concat([...heads, all.subarray(offset)]), contents };
}

/** Encodes a form as multipart/form-data. Its files are read only as the result is sent. */
export function encodeForm(form: FormData): { blob: Blob; type: string } {
  const boundary = `----handoff-${randomUUID()}`;
  const withCrlf = (text: string): string => text.replace(/\r\n?|\n/g, "\r\n");
  const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
  const pieces = [...form].flatMap(([name, value]): (string | Blob)[] => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(withCrlf(name))}`;
    if (typeof value === "string") return [`${head}\r\n\r\n${withCrlf(value)}\r\n`];
    const type = value.type || "application/octet-stream";
    const fileHead = `${head}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`;
    return [fileHead, value, "\r\n"];
  });
  const blob = new Blob([...pieces, `--${boundary}--\r\n`]);
  return { blob, type: `multipart/form-data; boundary=${boundary}` };
}
