// The internals that the lab and the benchmarks use. They are not part of the package's interface,
// and may change in any release.

export { loadAddon } from "./addon.js";
export { loadEnvFiles } from "./cli/env-files.js";
export { findApp } from "./cli/load-app.js";
export type { StartLab } from "./cli/main.js";
export {
  addName,
  draftBeside,
  type FileKind,
  jsonOfFormat,
  OutputFile,
} from "./cli/output-file.js";
export { TRACE_FILE } from "./cli/trace-file.js";
export { invalidOption } from "./errors.js";
export { addonPath } from "./find-addon.js";
export type { LogEvent } from "./log/events.js";
export { DEFAULT_MODE, MODES } from "./modes.js";
export { PLATFORM } from "./platform.js";
export { coreOf } from "./server.js";
export { wholeNumberOrDigits, withoutBrackets } from "./settings/checks.js";
export { settle } from "./settings/index.js";
export { settleHttp2, settleHttp3 } from "./settings/protocols.js";
