// Serves the Elysia app in Elysia's own way: on Bun by Bun's router, and on Node by an adapter.

import { createApp } from "./elysia-app.js";
import { announce } from "./flags.js";
import { freePort } from "./node-listen.js";

const adapter = process.versions.bun ? undefined : (await import("@elysiajs/node")).node();
const port = await freePort();
createApp({ adapter }).listen({ hostname: "127.0.0.1", port, reusePort: false });
await announceOnceOpen();

/** Polls the port, because the adapter calls back before the port is open. */
async function announceOnceOpen(): Promise<void> {
  while (!(await fetch(`http://127.0.0.1:${port}/`, { method: "HEAD" }).catch(() => false)));
  announce({ port });
}
