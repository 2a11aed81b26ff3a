// Makes the tarballs that a registry gets: the server's, and one with the addon of each platform.

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ADDON_CRATE, toolchainFor } from "./cross.js";
import { GENERATOR_CRATE, generatorOn, PLATFORMS } from "./platforms.js";
import { outputOf, ROOT, runNpm } from "./run.js";

const MANIFEST = JSON.parse(fs.readFileSync(`${ROOT}package.json`, "utf8"));
export const SERVER_PACKAGE = MANIFEST.name;

/**
 * Packs the server, with the platforms' packages as optional dependencies. The checkout's manifest
 * lacks those, since a build from source needs none.
 * @param {string} out The folder for the tarball.
 */
export function packServer(out) {
  const { scripts, devDependencies, files, engines, ...kept } = MANIFEST;
  const optional = PLATFORMS.map(({ name }) => [`${SERVER_PACKAGE}-${name}`, MANIFEST.version]);
  const manifest = {
    ...kept,
    engines: { node: engines.node },
    optionalDependencies: Object.fromEntries(optional),
  };
  pack(manifest, out, (folder) => {
    for (const pattern of [...files, "README.md"].filter((it) => !it.includes(GENERATOR_CRATE))) {
      const path = pattern.replace("/**", "");
      const filter = (/** @type {string} */ file) => !file.includes(".node");
      fs.cpSync(ROOT + path, join(folder, path), { recursive: true, filter });
    }
  });
}

/**
 * @param {import("./platforms.js").Platform} platform
 * @param {{ addon: string, generator: string }} binaries The paths of the built files.
 * @param {string} out The folder for the tarball.
 */
export function packPlatform(platform, { addon, generator }, out) {
  const [os, cpu, abi] = platform.name.split("-");
  const manifest = {
    name: `${SERVER_PACKAGE}-${platform.name}`,
    version: MANIFEST.version,
    description: `The addon and load generator of ${SERVER_PACKAGE} for ${platform.name}`,
    license: MANIFEST.license,
    engines: { node: MANIFEST.engines.node },
    main: "handoff.node",
    os: [os],
    cpu: [cpu],
    libc: os === "linux" ? [abi === "gnu" ? "glibc" : abi] : undefined,
  };
  pack(manifest, out, (folder) => {
    fs.copyFileSync(addon, join(folder, manifest.main));
    fs.copyFileSync(generator, join(folder, generatorOn(os)));
    fs.writeFileSync(join(folder, "licences.txt"), crateLicences(toolchainFor(platform).target));
  });
}

/**
 * @param {object} manifest
 * @param {string} out
 * @param {(folder: string) => void} fill
 */
function pack(manifest, out, fill) {
  const folder = fs.mkdtempSync(join(tmpdir(), "handoff-pack-"));
  try {
    fill(folder);
    fs.copyFileSync(`${ROOT}LICENSE`, join(folder, "LICENSE"));
    fs.writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    fs.mkdirSync(out, { recursive: true });
    runNpm("npm", ["pack", "--loglevel=error", "--pack-destination", out, folder]);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/**
 * Gathers the licences of the linked crates, which require their text to be shipped with them.
 * @param {string} target
 */
function crateLicences(target) {
  const tree = ["--edges=normal,no-proc-macro", "--prefix=none", `--target=${target}`];
  const linked = outputOf("cargo", [
    "tree",
    "--locked",
    ...tree,
    "-p",
    ADDON_CRATE,
    "-p",
    GENERATOR_CRATE,
  ]);
  const all = ["--locked", "--format-version=1", `--filter-platform=${target}`];
  const metadata = outputOf("cargo", ["metadata", ...all]);
  if (!linked || !metadata) throw new Error("cargo cannot list the addon's crates");
  /** @type {Map<string, string[]>} The crates that have each text. */
  const texts = new Map();
  for (const { name, version, source, license, manifest_path } of JSON.parse(metadata).packages) {
    if (source === null || !`\n${linked}`.includes(`\n${name} v${version}`)) continue;
    const folder = dirname(manifest_path);
    const own = fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
      .map((entry) => fs.readFileSync(join(folder, entry.name), "utf8"));
    for (const text of own.length > 0 ? own : [`Under ${license}.`])
      texts.set(text, [...(texts.get(text) ?? []), `${name} ${version}`]);
  }
  return [...texts].map(([text, crates]) => `${crates.join(", ")}\n\n${text}`).join("\n\n");
}
