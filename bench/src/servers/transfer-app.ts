// The lab's `/api/{size}` with the library's default windows, where the lab has wider ones.

import { createRouter } from "handoff-lab/router";
import { transferRoutes } from "handoff-lab/transfer-routes";

export default {
  fetch: createRouter(transferRoutes),
  maxRequestBodySize: Number.POSITIVE_INFINITY,
  http3: true,
};
