// Bundles the pages into the lab, which then needs no package at run time.

import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.js";
import { ROOT } from "./run.js";

const SOURCE = `${ROOT}pages/src`;
const COMPILED = `${ROOT}pages/dist`;
const OUT_IN_ROOT = "packages/lab/dist/pages";
const OUT = ROOT + OUT_IN_ROOT;

const pages = readdirSync(SOURCE).filter((name) => existsSync(`${SOURCE}/${name}/page.html`));
const scripts = pages.flatMap((page) => [
  { in: `${COMPILED}/${page}/main.js`, out: page },
  { in: `${COMPILED}/${page}/worker.js`, out: `${page}-worker` },
]);

const entryPoints = [
  ...scripts.filter((script) => existsSync(script.in)),
  { in: `${SOURCE}/shared/lab.css`, out: "lab" },
];
await bundle({ entryPoints, outdir: `${OUT_IN_ROOT}/assets` }, ".");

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
