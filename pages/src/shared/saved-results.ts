// Results as files. Old ones must stay readable: add only optional fields, and raise the version,
// with a reader for the old one, to change what a field means. A result is flat, so that it is
// also a row of CSV.

import { fromCsv, toCsv } from "./csv.js";
import { z } from "./schema.js";

export const VERSION = 1;
export const LARGEST_FILE_BYTES = 16 * 1024 * 1024;

export const amount = z.number().nonnegative();
export const label = z.string().max(200);

export const anyResult = {
  id: z.string().regex(/^[\w-]{1,64}$/),
  time: z.iso.datetime({ offset: true }),
  /** The browser, or the name that the user gave it. */
  device: label,
};

/** For what involves the server. */
export const everyResult = {
  ...anyResult,
  /** The server's handoff. */
  mode: label,
  protocol: label,
};

export type Result = z.infer<z.ZodObject<typeof anyResult>> &
  Record<string, string | number | undefined>;

export interface ResultKind<T extends Result> {
  /** Also the page's name. */
  name: string;
  schema: z.ZodObject & z.ZodType<T>;
}

/** A refinement: a result that is ok has all of these fields, and any other has none. */
export function figuresOnlyWhenOk(fields: string[]) {
  return (result: Record<string, unknown>, context: z.RefinementCtx): void => {
    const isOk = result.outcome === "ok";
    const wrong = fields.find((field) => (result[field] !== undefined) !== isOk);
    const message = isOk ? "it is missing" : "only a result that is ok has figures";
    if (wrong) context.addIssue({ code: "custom", path: [wrong], message });
  };
}

const formatOf = ({ name }: { name: string }): string => `handoff-${name}-results`;

export function resultsToJson<T extends Result>(kind: ResultKind<T>, results: T[]): string {
  return `${JSON.stringify({ format: formatOf(kind), version: VERSION, results }, null, 1)}\n`;
}

export function resultsToCsv<T extends Result>(kind: ResultKind<T>, results: T[]): string {
  const fields = Object.keys(kind.schema.shape);
  return toCsv(
    ["format", "version", ...fields],
    results.map((result) => [formatOf(kind), VERSION, ...fields.map((field) => result[field])]),
  );
}

/** Takes all of a file or, with an error that names the place, none of it. */
export function parseResults<T extends Result>(
  kind: ResultKind<T>,
  fileName: string,
  text: string,
): T[] {
  const entries = /\.csv$/i.test(fileName) ? csvEntries(kind, text) : jsonEntries(kind, text);
  const ids = new Set<string>();
  return entries.map((entry, index) => {
    const { data, error } = kind.schema.safeParse(entry);
    const place = `result ${index + 1}`;
    if (error) {
      const [{ path, message }] = error.issues;
      throw new Error(`${place}, ${path.join(".") || "as a whole"}: ${message}`);
    }
    const result = data as T;
    if (ids.has(result.id)) throw new Error(`${place} has the id of an earlier one`);
    ids.add(result.id);
    return result;
  });
}

function checkFormat(kind: { name: string }, format: unknown, version: unknown): void {
  if (format !== formatOf(kind)) {
    const other = /^handoff-([\w-]{1,20})-results$/.exec(String(format))?.[1];
    throw new Error(
      other ? `it holds results of the ${other} page` : "it holds no results of the lab",
    );
  }
  if (version !== VERSION)
    throw new Error(`it has version ${version}, and this lab reads ${VERSION}`);
}

function jsonEntries(kind: { name: string }, text: string): unknown[] {
  const saved = JSON.parse(text);
  checkFormat(kind, saved?.format, saved?.version);
  if (!Array.isArray(saved.results)) throw new Error("it has no list of results");
  return saved.results;
}

function csvEntries<T extends Result>(kind: ResultKind<T>, text: string): unknown[] {
  const [header = [], ...rows] = fromCsv(text);
  const shape: Record<string, z.ZodType> = {
    format: z.string(),
    version: z.number(),
    ...kind.schema.shape,
  };
  const names = Object.keys(shape);
  const fields = header.map((title) =>
    names.find((name) => name.toLowerCase() === title.trim().toLowerCase()),
  );
  const repeated = fields.find((field, column) => field && fields.indexOf(field) !== column);
  if (repeated) throw new Error(`it has two columns named ${repeated}`);
  if (!fields.includes("format")) throw new Error("its first row names no format column");
  return rows.map((row, index) => {
    if (row.length !== header.length) {
      throw new Error(
        `result ${index + 1} has ${row.length} cells, and the header ${header.length}`,
      );
    }
    const cells = fields.flatMap((field, column) =>
      field === undefined || row[column].trim() === ""
        ? []
        : [[field, typed(shape[field], row[column].trim())]],
    );
    const entry = Object.fromEntries(cells);
    checkFormat(kind, entry.format, entry.version);
    return entry;
  });
}

/** What is no number stays text, for the schema to refuse. */
function typed(schema: z.ZodType, cell: string): string | number {
  const isNumeric =
    (schema instanceof z.ZodOptional ? schema.unwrap() : schema) instanceof z.ZodNumber;
  return isNumeric && Number.isFinite(Number(cell)) ? Number(cell) : cell;
}
