// Writes and reads CSV, with cells escaped so that a spreadsheet runs none as a formula.

import Papa from "papaparse";

/**
 * A spreadsheet would run cells that start like this as formulas. The apostrophe is included so
 * that the escaping can be undone exactly.
 */
const NEEDS_ESCAPE = /^[=+\-@\t\r']/;

/** A value to write. `undefined` makes an empty cell. */
export type Cell = string | number | boolean | undefined;

export function toCsv(header: string[], rows: Cell[][], delimiter = ","): string {
  return `${Papa.unparse([header, ...rows], { delimiter, escapeFormulae: NEEDS_ESCAPE })}\r\n`;
}

/** Returns the header and then the rows. Blank lines are skipped, and the delimiter is detected. */
export function fromCsv(text: string): { rows: string[][]; delimiter: string } {
  const { data, errors, meta } = Papa.parse<string[]>(text, { skipEmptyLines: "greedy" });
  const quoting = errors.find(({ type }) => type === "Quotes");
  if (quoting)
    throw new Error(
      `row ${(quoting.row ?? 0) + 1} has a quote that is out of place, or is cut off`,
    );
  const unescaped = (cell: string): string =>
    cell.startsWith("'") && NEEDS_ESCAPE.test(cell.slice(1)) ? cell.slice(1) : cell;
  return { rows: data.map((row) => row.map(unescaped)), delimiter: meta.delimiter };
}
