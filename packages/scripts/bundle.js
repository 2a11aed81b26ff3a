// Bundles ES modules with esbuild, for the pages and for the commands.

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";
import { ROOT } from "./run.js";

/**
 * Writes minified bundles, and the licences of the libraries in them. `outdir` is relative to the
 * repository. Shared chunks go to its `chunkFolder`, which may be ".".
 * @param {import("esbuild").BuildOptions & { outdir: string }} options
 * @param {string} chunkFolder
 */
export async function bundle(options, chunkFolder) {
  const { metafile } = await build({
    ...options,
    absWorkingDir: ROOT,
    chunkNames: `${chunkFolder}/chunk-[hash]`,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    metafile: true,
    logLevel: "warning",
  });
  // Shared chunks are named by their content, so old ones would pile up.
  const folder = posix.join(options.outdir, chunkFolder);
  for (const name of readdirSync(ROOT + folder).filter((it) => it.startsWith("chunk-")))
    if (!(`${folder}/${name}` in metafile.outputs)) rmSync(`${ROOT}${folder}/${name}`);
  writeFileSync(`${ROOT}${options.outdir}/licences.txt`, licencesOf(metafile));
}
