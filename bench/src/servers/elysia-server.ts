// Elysia's own way to listen: on Bun that uses Bun's router, and on Node it needs an adapter.

import { createApp } from "./elysia-app.js";
import { announce } from "./flags.js";
import { freePort } from "./node-listen.js";

const adapter = process.versions.bun ? undefined : (await import("@elysiajs/node")).node();
const port = await freePort();
createApp({ adapter }).listen({ hostname: "127.0.0.1", port, reusePort: false });
await announceOnceOpen();

/** The adapter calls back before its port is open. */
async function announceOnceOpen(): Promise<void> {
  while (!(await fetch(`http://127.0.0.1:${port}/`, { method: "HEAD" }).catch(() => false)));
  announce({ port });
}
