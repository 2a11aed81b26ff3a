// The file scenario's app for Handoff and Bun, which answers with the runtime's own `file()`.

import { LARGE_FILE } from "./payloads.js";

const { file } = Reflect.get(globalThis, "Bun") ?? (await import("handoff-server"));

export default { fetch: () => new Response(file(LARGE_FILE)) };
