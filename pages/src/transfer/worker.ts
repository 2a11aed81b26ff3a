// The worker that runs one transfer off the page's main thread.

import { measure } from "./measure.js";
import type { Plan } from "./result.js";

// The worker posts numbers as progress, and finally what it measured.
self.onmessage = async ({ data: plan }: MessageEvent<Plan>) => {
  postMessage(await measure(plan, (bytes) => postMessage(bytes)));
};
