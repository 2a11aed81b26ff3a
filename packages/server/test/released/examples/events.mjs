// Server-sent events. The stream is pulled only as fast as the client reads, until it leaves.

import { setTimeout as sleep } from "node:timers/promises";

async function* ticks() {
  for (let count = 1; ; count++) {
    yield Buffer.from(`data: tick ${count}\n\n`);
    await sleep(500);
  }
}

export default {
  fetch: () =>
    new Response(ReadableStream.from(ticks()), {
      headers: { "content-type": "text/event-stream", "cache-control": "no-store" },
    }),
};
