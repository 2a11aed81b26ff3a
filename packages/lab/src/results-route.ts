// `PUT /lab/results/NAME.csv`, where the Workers page can leave its files.

import { mkdirSync, readdirSync, statSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { join } from "node:path";
import { addName, draftBeside, withoutBrackets } from "#server/internal";
import { json } from "./json.js";
import { pathOf, type Route } from "./router.js";

const PREFIX = "/lab/results/";
const NAME = /^[a-z\d][\w.-]{0,150}\.csv$/i;
const MAX_FILE = 64 * 1024 * 1024;
const MAX_FOLDER = 1024 * 1024 * 1024;
const MAX_FILES = 10_000;

/** `host` is the address or name that the lab is bound to. */
export function resultsRoute(folder: string, host: string): Route<unknown> {
  /** The bytes that uploads in progress will take up. */
  let reserved = 0;

  async function handle(request: Request): Promise<Response> {
    const refuse = (status: number, error: string): Response => json({ error }, status);
    if (!isFromOwnPage(request, host))
      return refuse(403, "Only the lab's own pages may save results");
    const name = pathOf(request.url).slice(PREFIX.length);
    if (!NAME.test(name))
      return refuse(400, "The name must be letters, digits, '.', '_' and '-', and end in .csv");
    const length = Number(request.headers.get("content-length") ?? Number.NaN);
    if (Number.isNaN(length)) return refuse(411, "The request needs a Content-Length");
    if (length > MAX_FILE) return refuse(413, `A file may have ${MAX_FILE} bytes at most`);
    reserved += length;
    try {
      if (!hasRoom(folder, reserved))
        return refuse(507, "The results folder is full; move its files away");
      if (await saveNew(join(folder, name), request)) return json({ name, bytes: length }, 201);
      return refuse(409, `${name} exists, and is never overwritten`);
    } catch (error) {
      const { code = "the upload broke off" } = error as NodeJS.ErrnoException;
      return refuse(500, `The lab cannot write to its results folder (${code})`);
    } finally {
      reserved -= length;
    }
  }
  return { method: "PUT", path: `${PREFIX}*`, handle };
}

function isFromOwnPage({ url, headers }: Request, host: string): boolean {
  const { origin, protocol, hostname: asked } = new URL(url);
  const machine = hostname().toLowerCase();
  // Anyone can point a name of theirs at this address. Over TLS the certificate rules that out.
  const isOurName =
    protocol === "https:" ||
    isIP(withoutBrackets(asked)) !== 0 ||
    ["localhost", host.toLowerCase(), machine, `${machine}.local`].includes(asked);
  return isOurName && headers.get("origin") === origin;
}

function hasRoom(folder: string, bytes: number): boolean {
  mkdirSync(folder, { recursive: true });
  const sizes = readdirSync(folder).map(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0,
  );
  return (
    sizes.length < MAX_FILES && sizes.reduce((total, size) => total + size, bytes) <= MAX_FOLDER
  );
}

/**
 * Returns false if the name is taken. A file gets its name only once it is whole, even if the lab
 * is killed.
 */
async function saveNew(path: string, { body }: Request): Promise<boolean> {
  const draft = draftBeside(path);
  try {
    await writeFile(draft, body ?? "", { flag: "wx", flush: true });
    return addName(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
