// Builds what the package ships. npm runs this before it packs, and when it installs from git.

import { bundleTools, compileCrates, compileTypeScript, PACKAGED_PROJECTS } from "./compile.js";
import { installWorkspace, WITHOUT_BENCHMARKS } from "./install.js";

// pnpm also runs this script when `installWorkspace` installs a checkout. The caller then does the
// building, as build.js has more to build.
if (!process.env.HANDOFF_INSTALLING) {
  installWorkspace(WITHOUT_BENCHMARKS);
  compileTypeScript(PACKAGED_PROJECTS);
  bundleTools();
  compileCrates();
}
