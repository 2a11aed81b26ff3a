// An HTTP/1 client that sends exactly what it is told to, and reports exactly what came back.

import { once } from "node:events";
import { connect } from "node:net";
import { connect as connectTls } from "node:tls";

export class RawClient {
  #received = "";
  #wake = () => {};
  ended = false;

  /** With `tls`, which holds the options of `tls.connect`, it speaks through TLS. */
  static async connect(port, tls) {
    const options = { host: "127.0.0.1", allowHalfOpen: true };
    const tcp = connect({ port, noDelay: true, ...options });
    await once(tcp, "connect");
    const socket = tls ? connectTls({ socket: tcp, ...options, ...tls }) : tcp;
    if (tls) await once(socket, "secureConnect");
    return Object.assign(new RawClient(socket), { tcp });
  }

  constructor(socket) {
    this.socket = socket;
    socket.setEncoding("latin1");
    socket.on("data", (text) => {
      this.#received += text;
      this.#wake();
    });
    for (const event of ["end", "close", "error"]) {
      socket.on(event, () => {
        this.ended = true;
        this.#wake();
        socket.end();
      });
    }
  }

  write(data) {
    return this.socket.write(data, "latin1");
  }

  destroy() {
    this.socket.destroy();
  }

  /** Everything that comes until the server closes. */
  async rest() {
    while (!this.ended) await this.#more();
    return this.#take(this.#received.length);
  }

  async readUntil(marker) {
    while (!this.#received.includes(marker)) await this.#moreOrThrow();
    return this.#take(this.#received.indexOf(marker) + marker.length);
  }

  async read(length) {
    while (this.#received.length < length) await this.#moreOrThrow();
    return this.#take(length);
  }

  async response({ bodiless = false } = {}) {
    const [statusLine, ...lines] = (await this.readUntil("\r\n\r\n")).trimEnd().split("\r\n");
    const headers = {};
    for (const line of lines) {
      const [, name, value] = /^([^:]+): ?(.*)$/s.exec(line);
      const key = name.toLowerCase();
      headers[key] = key in headers ? [headers[key], value].flat() : value;
    }
    const status = Number(statusLine.split(" ")[1]);
    const hasBody = !bodiless && status >= 200 && status !== 204 && status !== 304;
    return { status, statusLine, headers, body: hasBody ? await this.#body(headers) : "" };
  }

  async #body(headers) {
    if (headers["content-length"]) return this.read(Number(headers["content-length"]));
    if (headers["transfer-encoding"] !== "chunked") return this.rest();
    let body = "";
    for (;;) {
      const size = Number.parseInt(await this.readUntil("\r\n"), 16);
      body += (await this.read(size + 2)).slice(0, -2);
      if (size === 0) return body;
    }
  }

  #take(length) {
    const taken = this.#received.slice(0, length);
    this.#received = this.#received.slice(length);
    return taken;
  }

  #more() {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #moreOrThrow() {
    if (this.ended)
      throw new Error(`closed early, after ${JSON.stringify(this.#received.slice(0, 200))}`);
    await this.#more();
  }
}
