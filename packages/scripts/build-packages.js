// Builds the registry's packages into target/packages: those named, or all that this machine can.

import { bundleTools, compileTypeScript, PACKAGED_PROJECTS } from "./compile.js";
import { buildBinaries, lackFor } from "./cross.js";
import { installWorkspace, WITHOUT_BENCHMARKS } from "./install.js";
import { packPlatform, packServer, SERVER_PACKAGE } from "./pack.js";
import { PLATFORMS } from "./platforms.js";
import { ROOT } from "./run.js";

const OUT = `${ROOT}target/packages`;

const known = [SERVER_PACKAGE, ...PLATFORMS.map(({ name }) => name)];
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`there is no package "${unknown}"; name any of ${known.join(", ")}, or none`);
  process.exit(2);
}
const wanted = named.length > 0 ? named : known;

for (const platform of PLATFORMS.filter(({ name }) => wanted.includes(name))) {
  const lack = lackFor(platform);
  console.error(lack ? `Skipping ${platform.name}: ${lack}` : `Building ${platform.name}`);
  if (lack === undefined) packPlatform(platform, buildBinaries(platform), OUT);
  else if (named.length > 0) process.exitCode = 1;
}
if (wanted.includes(SERVER_PACKAGE)) {
  installWorkspace(WITHOUT_BENCHMARKS);
  compileTypeScript(PACKAGED_PROJECTS);
  bundleTools();
  packServer(OUT);
}
