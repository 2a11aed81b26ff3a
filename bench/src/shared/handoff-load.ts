// Finds `handoff-load`, the native program that is the load generator, the transfer client, the
// floor and the relay.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { addonPath } from "handoff-server/internal";
import { inCheckout } from "./checkout.js";

const NAME = process.platform === "win32" ? "handoff-load.exe" : "handoff-load";
const BUILT = inCheckout(`bench/dist/${NAME}`);

/** The program's path. A clone builds it, and a platform's package has it beside the addon. */
export const HANDOFF_LOAD: string = existsSync(BUILT) ? BUILT : join(dirname(addonPath()), NAME);
