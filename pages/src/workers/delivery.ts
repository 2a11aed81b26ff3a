// Sends a test's CSV files where its plan says. Another origin needs the user's consent first,
// since anyone can write a link to this page.

import { distinct } from "handoff-figures/collections";
import { messageOf } from "../shared/basics.js";
import { resultsToCsv } from "../shared/saved-results.js";
import type { Config } from "./config.js";
import { WORKERS, type WorkerResult } from "./result.js";
import { rawCsv, type Samples } from "./samples.js";

const PUT_TIMEOUT_MS = 60_000;

/** A file that is ready to be downloaded or sent. */
export interface CsvFile {
  name: string;
  text: string;
}

export function csvFiles(
  results: WorkerResult[],
  samples: Samples,
): { raw: CsvFile; summary: CsvFile } {
  const [{ test, time, id }] = results;
  const stem = `${test}-${time.slice(0, 19).replaceAll(":", "")}-${id}`;
  return {
    raw: { name: `${stem}.csv`, text: rawCsv(samples) },
    summary: { name: `${stem}-summary.csv`, text: resultsToCsv(WORKERS, results) },
  };
}

export const originOf = (url: string): string => new URL(url, location.href).origin;

/**
 * Returns the origins that results may go to, after asking the user about any but the lab's own.
 */
export function askConsent(plan: Config[]): Set<string> {
  const others = distinct(plan.map(({ csvEndpoint }) => originOf(csvEndpoint))).filter(
    (origin) => origin !== location.origin,
  );
  const question = `This plan sends its results, and your browser's name, to:\n\n${others.join("\n")}\n\nAllow that? It runs either way.`;
  return new Set([location.origin, ...(others.length > 0 && confirm(question) ? others : [])]);
}

/**
 * Uploads both files. An endpoint that ends in a slash is a folder, and any other is the raw file's
 * own URL.
 */
export async function put(
  endpoint: string,
  { raw, summary }: ReturnType<typeof csvFiles>,
  signal: AbortSignal,
): Promise<void> {
  for (const file of [raw, summary]) {
    const url = new URL(endpoint, location.href);
    if (url.pathname.endsWith("/")) url.pathname += file.name;
    else if (file === summary) url.pathname = url.pathname.replace(/(\.csv)?$/i, "-summary$1");
    try {
      const response = await fetch(url, {
        method: "PUT",
        body: file.text,
        headers: { "content-type": "text/csv;charset=utf-8" },
        // A redirect could lead to an origin that the user never saw.
        redirect: "error",
        signal: AbortSignal.any([signal, AbortSignal.timeout(PUT_TIMEOUT_MS)]),
      });
      if (!response.ok)
        throw new Error(`it answered ${response.status} ${(await response.text()).slice(0, 200)}`);
    } catch (error) {
      throw new Error(`${file.name} did not reach ${url.origin}: ${messageOf(error)}`);
    }
  }
}
