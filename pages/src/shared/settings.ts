// Tables put what all of their rows share in a sentence, and keep columns for what differs.

import { distinct } from "handoff-figures/collections";

/** Each setting's column title, and how to read it from a result. */
export type Settings<T> = Record<string, (result: T) => string>;

export const WHERE: Settings<{ device: string; mode: string; protocol: string }> = {
  Device: ({ device }) => device,
  Mode: ({ mode }) => `${mode} mode`,
  Protocol: ({ protocol }) => protocol,
};

export function splitSettings<T>(settings: Settings<T>, results: T[]) {
  const entries = Object.entries(settings);
  const differing = entries.filter(([, read]) => distinct(results.map(read)).length > 1);
  return {
    shared: entries
      .filter((entry) => !differing.includes(entry))
      .map(([, read]) => read(results[0])),
    titles: differing.map(([title]) => title),
    valuesOf: (result: T): string[] => differing.map(([, read]) => read(result)),
  };
}

/** Returns the indices of a table's first `count` columns. */
export function firstColumns(count: number): number[] {
  return Array.from({ length: count }, (_, column) => column);
}
