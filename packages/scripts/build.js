// Installs and builds whatever is missing or out of date. `--crossing` adds bench:handoff's addon.

import {
  bundleTools,
  compileCrates,
  compileCrossing,
  compileTypeScript,
  PACKAGED_PROJECTS,
} from "./compile.js";
import { installWorkspace } from "./install.js";

installWorkspace();
compileTypeScript([...PACKAGED_PROJECTS, "bench"]);
bundleTools();
compileCrates();
if (process.argv.includes("--crossing")) compileCrossing();
