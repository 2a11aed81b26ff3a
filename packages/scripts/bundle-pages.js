// Bundles the pages into the lab, which then needs no package at run time.

import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";
import { ROOT } from "./run.js";

const SOURCE = `${ROOT}pages/src`;
const COMPILED = `${ROOT}pages/dist`;
const OUT = `${ROOT}packages/lab/dist/pages`;

const pages = readdirSync(SOURCE).filter((name) => existsSync(`${SOURCE}/${name}/page.html`));
const scripts = pages.flatMap((page) => [
  { in: `${COMPILED}/${page}/main.js`, out: page },
  { in: `${COMPILED}/${page}/worker.js`, out: `${page}-worker` },
]);

const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: [
    ...scripts.filter((script) => existsSync(script.in)),
    { in: `${SOURCE}/shared/lab.css`, out: "lab" },
  ],
  outdir: `${OUT}/assets`,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  logLevel: "warning",
});
// Shared chunks are named by their content, so old ones would pile up.
for (const file of readdirSync(`${OUT}/assets`).filter((name) => name.startsWith("chunk-"))) {
  const isCurrent = Object.keys(metafile.outputs).some((output) => output.endsWith(`/${file}`));
  if (!isCurrent) rmSync(`${OUT}/assets/${file}`);
}

for (const file of ["ndt7-download-worker.js", "ndt7-upload-worker.js"]) {
  copyFileSync(`${ROOT}pages/node_modules/@m-lab/ndt7/src/${file}`, `${OUT}/assets/${file}`);
}
copyFileSync(`${SOURCE}/shared/icon.svg`, `${OUT}/assets/icon.svg`);

const frame = readFileSync(`${SOURCE}/shared/frame.html`, "utf8");
for (const page of pages) {
  const content = readFileSync(`${SOURCE}/${page}/page.html`, "utf8");
  const link = `href="/${page === "home" ? "" : page}"`;
  const html = frame
    .replace("{title}", /<h1>(.*)<\/h1>/.exec(content)?.[1] ?? page)
    .replace("{page}", page)
    .replace(`<a ${link}>`, `<a ${link} aria-current="page">`)
    .replace("{content}", () => content);
  writeFileSync(`${OUT}/${page}.html`, html);
}

writeFileSync(`${OUT}/assets/licences.txt`, licencesOf(metafile));
