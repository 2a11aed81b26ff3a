// The lab's routes behind `async` handlers, as most apps write theirs.

import lab from "handoff-lab/benchmark-app";

export default {
  fetch: async (...call: Parameters<typeof lab.fetch>) => lab.fetch(...call),
  websocket: {
    message: async (...call: Parameters<typeof lab.websocket.message>) =>
      lab.websocket.message(...call),
  },
};
