// Node's HTTP/2 client, with answers in the shape of undici's `request`.

import { connect } from "node:http2";
import { PassThrough, Readable } from "node:stream";
import { arrayBuffer, json, text } from "node:stream/consumers";

export class Http2Client {
  #session;

  constructor(origin, options) {
    this.origin = origin;
    this.options = { maxSessionMemory: 1000, ...options };
  }

  get session() {
    if (!this.#session || this.#session.closed || this.#session.destroyed) {
      this.#session = connect(this.origin, this.options).on("error", () => {});
    }
    return this.#session;
  }

  /** A stream that is still open for writing. */
  open(path, headers, options) {
    const all = { ":path": path, ":method": "POST", ...headers };
    return this.session.request(all, options).on("error", () => {});
  }

  request(path, { method = "GET", headers, body, signal } = {}) {
    const { host, ...fields } = headers ?? {};
    const { pathname, search } = new URL(path, this.origin);
    const all = { ":method": method, ...(host && { ":authority": host }), ...fields };
    if (body?.length !== undefined) all["content-length"] = Buffer.byteLength(body);
    const stream = this.open(pathname + search, all, { endStream: body === undefined, signal });
    if (body instanceof Readable) body.pipe(stream);
    else if (body !== undefined) stream.end(body);
    return answerOf(stream);
  }

  destroy() {
    this.#session?.destroy();
  }
}

export function answerOf(stream) {
  // Node ends a stream in the ordinary way even when it was reset.
  const body = new PassThrough().on("error", () => {}).on("close", () => stream.close(8));
  Object.assign(body, {
    text: () => text(body),
    json: () => json(body),
    arrayBuffer: () => arrayBuffer(body),
  });
  const broken = () => new Error(`the stream was reset with code ${stream.rstCode}`);
  stream.pipe(body, { end: false });
  stream.on("end", () => (stream.rstCode ? body.destroy(broken()) : body.end()));
  return new Promise((resolve, reject) => {
    stream.on("response", ({ ":status": statusCode, ...headers }) =>
      resolve({ statusCode, headers, body }),
    );
    stream.on("close", () => {
      reject(broken());
      if (stream.rstCode) body.destroy(broken());
    });
  });
}
