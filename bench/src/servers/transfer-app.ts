// The lab's `/api/{size}` with the library's default windows, where the lab has wider ones.

import { createRouter } from "../../../packages/lab/dist/router.js";
import { transferRoutes } from "../../../packages/lab/dist/transfer-routes.js";

export default {
  fetch: createRouter(transferRoutes),
  maxRequestBodySize: Number.POSITIVE_INFINITY,
  http3: true,
};
