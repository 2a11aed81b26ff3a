// Installs and builds whatever is missing or out of date.

import { bundlePages, compileAddons, compileTypeScript, PACKAGED_PROJECTS } from "./compile.js";
import { installWorkspace } from "./install.js";

installWorkspace();
compileTypeScript([...PACKAGED_PROJECTS, "bench"]);
bundlePages();
compileAddons(["handoff-load"]);
