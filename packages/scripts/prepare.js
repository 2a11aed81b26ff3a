// Builds what the package ships. npm runs this before it packs, and when it installs from git.

import { existsSync } from "node:fs";
import { bundlePages, compileAddon, compileTypeScript, PACKAGED_PROJECTS } from "./compile.js";
import { installWorkspace } from "./install.js";
import { tool } from "./run.js";

// pnpm also runs this after installing a checkout, where build.js has more to build.
if (!process.env.HANDOFF_INSTALLING) {
  if (!existsSync(tool("tsc"))) installWorkspace();
  compileTypeScript(PACKAGED_PROJECTS);
  bundlePages();
  compileAddon();
}
