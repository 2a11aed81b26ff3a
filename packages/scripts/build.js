// Installs and builds whatever is missing or out of date. `--crossing` adds bench:handoff's addon.

import {
  bundlePages,
  compileCrates,
  compileCrossing,
  compileTypeScript,
  PACKAGED_PROJECTS,
} from "./compile.js";
import { installWorkspace } from "./install.js";

installWorkspace();
compileTypeScript([...PACKAGED_PROJECTS, "bench"]);
bundlePages();
compileCrates();
if (process.argv.includes("--crossing")) compileCrossing();
