// What the lab uses beyond the package's interface. It may change in any release.

export type { StartLab } from "./cli/main.js";
export { invalidOption } from "./errors.js";
export type { LogEvent } from "./log.js";
export { loadAddon } from "./native.js";
export { pipeOf } from "./server.js";
export { wholeNumberOrDigits, withoutBrackets } from "./settings/checks.js";
export { settle } from "./settings/index.js";
