// Programs that follow the user docs of 0.1.0, in each handoff mode. They must keep passing as they
// are: changing one is a break for users, and needs its upgrade step in CHANGELOG.md.

import { describe } from "node:test";
import { commandLine } from "./released/command-line.js";
import { examples } from "./released/examples.js";
import { lab } from "./released/lab.js";
import { library } from "./released/library.js";
import { limits } from "./released/limits.js";
import { trace } from "./released/trace.js";
import { webSockets } from "./released/websocket.js";

for (const handoff of ["channel", "batched", "ring", "inline"]) {
  describe(`what 0.1.0 documents (${handoff})`, { timeout: 300_000 }, () => {
    for (const define of [library, limits, webSockets, commandLine, trace, examples, lab])
      define(handoff);
  });
}
