// Gathers the licences of a bundle's libraries, which require their text to be shipped with it.

import { readdirSync, readFileSync } from "node:fs";
import { ROOT } from "./run.js";

/**
 * The bundle must have been made from the top of the checkout.
 * @param {import("esbuild").Metafile} metafile
 */
export function licencesOf({ inputs }) {
  const libraries = Object.keys(inputs).map(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0],
  );
  const notices = [...new Set(libraries)].filter(Boolean).flatMap((folder) =>
    readdirSync(ROOT + folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map(
        (file) =>
          `${folder?.split("node_modules/").at(-1)}\n\n${readFileSync(`${ROOT}${folder}/${file}`)}`,
      ),
  );
  return notices.join("\n\n");
}
