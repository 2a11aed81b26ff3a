// Hashes an upload of up to 10 GiB as it arrives, in constant memory.

import { createHash } from "node:crypto";

export default {
  maxRequestBodySize: 10 * 1024 ** 3,
  async fetch(request) {
    const hash = createHash("sha256");
    let bytes = 0;
    for await (const chunk of request.body ?? []) {
      hash.update(chunk);
      bytes += chunk.length;
    }
    return Response.json({ bytes, sha256: hash.digest("hex") });
  },
};
