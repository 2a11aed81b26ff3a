import { measure } from "./measure.js";
import type { Plan } from "./result.js";

// A number is progress, and anything else what was measured.
self.onmessage = async ({ data: plan }: MessageEvent<Plan>) => {
  postMessage(await measure(plan, (bytes) => postMessage(bytes)));
};
