// What the file and compression scenarios send.

import { fileURLToPath } from "node:url";

/** The path of the file to serve, which the file scenario writes. */
export const LARGE_FILE = fileURLToPath(new URL("large-file.txt", import.meta.url));

export const GZIP_LEVEL = 6;

const products = Array.from({ length: 151 }, (_, index) => {
  const scatter = (index + 1) * 2_654_435_761;
  return {
    id: scatter.toString(36),
    name: `Enamel mug, pattern ${scatter % 997}`,
    cents: scatter % 9973,
    tags: ["kitchen", index % 3 ? "gift" : "outdoor"],
    updated: new Date(1.7e12 + (scatter % 3e10)).toISOString(),
  };
});

/**
 * A catalogue that is 20 KiB as JSON, of which gzip leaves about a fifth. It is parsed, as an app's
 * data would be. V8 may keep a concatenated string in pieces for good, depending on when the
 * collector first runs, and one such string makes every `JSON.stringify` 1.6 times as slow.
 */
export const CATALOGUE: unknown = JSON.parse(JSON.stringify(products));
