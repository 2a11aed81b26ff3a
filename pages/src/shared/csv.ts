import Papa from "papaparse";

/** A spreadsheet would run these as formulas. The apostrophe is here so that escaping is undone exactly. */
const NEEDS_ESCAPE = /^[=+\-@\t\r']/;

export type Cell = string | number | boolean | undefined;

export function toCsv(header: string[], rows: Cell[][], delimiter = ","): string {
  return `${Papa.unparse([header, ...rows], { delimiter, escapeFormulae: NEEDS_ESCAPE })}\r\n`;
}

/** The header and then the rows. Blank lines are skipped, and the delimiter is found out. */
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
