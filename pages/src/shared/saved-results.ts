// Writes results as JSON and CSV files, and reads them back.

import * as z from "zod/mini";
import { $ZodISODateTime, $ZodNumber } from "zod/v4/core";
import { fromCsv, toCsv } from "./csv.js";
import { type Result, type ResultKind, VERSION } from "./result-fields.js";

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Matches a time as a spreadsheet saves it again: with a space, and perhaps no seconds or zone. */
const RESAVED_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:[.,](\d+))? ?(Z|[+-]\d\d:\d\d)?$/;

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

/** Returns all of a file's results, or throws an error that names the place of the first fault. */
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
      const value = (entry as Record<PropertyKey, unknown> | null)?.[path[0]];
      const found = value === undefined ? "" : ` is ${JSON.stringify(value).slice(0, 60)}`;
      throw new Error(`${place}, ${path.join(".") || "as a whole"}${found}: ${message}`);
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
  let saved: { format?: unknown; version?: unknown; results?: unknown } | null;
  try {
    saved = JSON.parse(text);
  } catch {
    const isOurs = text.includes('"format"');
    throw new Error(isOurs ? "it is cut off or damaged. Export it again" : "it is not JSON");
  }
  checkFormat(kind, saved?.format, saved?.version);
  if (!Array.isArray(saved?.results)) throw new Error("it has no list of results");
  return saved.results;
}

function csvEntries<T extends Result>(kind: ResultKind<T>, text: string): unknown[] {
  const { rows: all, delimiter } = fromCsv(text);
  const [header = [], ...rows] = all;
  const shape: Record<string, z.core.$ZodType> = {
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
        `result ${index + 1} has ${row.length} cells, and the header ${header.length}. The file may be cut off`,
      );
    }
    const cells = fields.flatMap((field, column) =>
      field === undefined || row[column].trim() === ""
        ? []
        : [[field, typed(shape[field], row[column].trim(), delimiter)]],
    );
    const entry = Object.fromEntries(cells);
    checkFormat(kind, entry.format, entry.version);
    return entry;
  });
}

/**
 * Converts a cell to its field's type. A cell that is no number stays text, for the schema to
 * refuse.
 */
function typed(schema: z.core.$ZodType, cell: string, delimiter: string): string | number {
  if (schema instanceof $ZodISODateTime) {
    const [, day, minute, second = ":00", fraction = "", zone = "Z"] =
      RESAVED_TIME.exec(cell) ?? [];
    return day ? `${day}T${minute}${second}.${fraction.padEnd(3, "0")}${zone}` : cell;
  }
  const inner = schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;
  // Where commas separate the cells, a comma inside a number may be a thousands separator.
  const number = Number(delimiter === "," ? cell : cell.replace(",", "."));
  return inner instanceof $ZodNumber && Number.isFinite(number) ? number : cell;
}
