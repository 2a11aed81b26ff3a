// Builds what the package ships. npm runs this before it packs, and when it installs from git.

import { bundlePages, compileCrates, compileTypeScript, PACKAGED_PROJECTS } from "./compile.js";
import { installWorkspace } from "./install.js";

// pnpm also runs this after installing a checkout, where build.js has more to build.
if (!process.env.HANDOFF_INSTALLING) {
  // npm may have filled node_modules already, but knows nothing of the workspace.
  installWorkspace(["--filter=!handoff-bench", "--config.confirm-modules-purge=false"]);
  compileTypeScript(PACKAGED_PROJECTS);
  bundlePages();
  compileCrates(["handoff-addon", "handoff-lab"]);
}
