// What the file and compression scenarios send.

import { fileURLToPath } from "node:url";

/** The path of the file to serve, which the file scenario writes. */
export const LARGE_FILE = fileURLToPath(new URL("large-file.txt", import.meta.url));

export const GZIP_LEVEL = 6;

/** A catalogue that is 20 KiB as JSON, of which gzip leaves about a fifth. */
export const CATALOGUE = Array.from({ length: 151 }, (_, index) => {
  const scatter = (index + 1) * 2_654_435_761;
  return {
    id: scatter.toString(36),
    name: `Enamel mug, pattern ${scatter % 997}`,
    cents: scatter % 9973,
    tags: ["kitchen", index % 3 ? "gift" : "outdoor"],
    updated: new Date(1.7e12 + (scatter % 3e10)).toISOString(),
  };
});
