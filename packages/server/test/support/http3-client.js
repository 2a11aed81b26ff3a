// Node has no HTTP/3 client, so this speaks HTTP/2 to `handoff-load bridge`, which passes it on.

import { spawn } from "node:child_process";
import { testCertificate } from "./certificates.js";
import { ROOT } from "./child.js";
import { answerOf, Http2Client } from "./http2-client.js";

export const HANDOFF_LOAD = `${ROOT}bench/dist/handoff-load`;

export class Http3Client extends Http2Client {
  /** What the bridge has written to stderr. */
  complaint = "";

  constructor(origin, { certFile = testCertificate().certFile, window, ...options } = {}) {
    const createConnection = () => {
      const stdio = ["ignore", "pipe", "pipe"];
      this.bridge = spawn(
        HANDOFF_LOAD,
        ["bridge", origin, certFile, ...(window ? [`${window}`] : [])],
        { stdio },
      );
      this.bridge.stderr.on("data", (text) => (this.complaint += text));
      return this.bridge.stdout;
    };
    super(origin, { ...options, createConnection });
  }

  /** Writes bytes to a QUIC stream as they are. See bench/load/src/bridge/raw.rs. */
  async raw(bytes, { oneWay = false, end = true } = {}) {
    const stream = this.open(oneWay ? "/one-way" : "/", { ":method": "RAW" });
    stream[end ? "end" : "write"](Buffer.concat(bytes));
    const { headers, body } = await answerOf(stream);
    return { outcome: headers.outcome, bytes: Buffer.from(await body.arrayBuffer()) };
  }
}
