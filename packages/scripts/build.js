// Installs and builds whatever is missing or out of date.

import { bundlePages, compileCrates, compileTypeScript, PACKAGED_PROJECTS } from "./compile.js";
import { installWorkspace } from "./install.js";

installWorkspace();
compileTypeScript([...PACKAGED_PROJECTS, "bench"]);
bundlePages();
compileCrates(["handoff-addon", "handoff-lab", "handoff-load"]);
