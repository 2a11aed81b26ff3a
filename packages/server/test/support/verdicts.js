// Servers that say what they made of a client's certificate, and clients that ask them.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect as connectHttp2 } from "node:http2";
import { createServer } from "node:https";
import { connect } from "node:tls";
import { launch } from "./child.js";
import { needs } from "./tools.js";
import { scratchFolder } from "./workers.js";

export const REFUSED = "refused";

/** A fetch handler that gives the client's name, and `authorized` or its `authorizationError`. */
export function tellVerdict(request, server) {
  const peer = server.peerCertificate(request);
  return new Response(verdictOf(peer?.certificate, peer));
}

function verdictOf(certificate, peer) {
  if (!certificate) return "<anonymous>";
  return `<${certificate.subject} ${peer.authorized ? "authorized" : peer.authorizationError}>`;
}

const verdictIn = (text) => /<(anonymous|CN=\S+ \w+)>/.exec(text)?.[1] ?? REFUSED;

/** A node:https server, for `askNode`. */
export async function startNode(t, options) {
  const server = createServer(options, (_, response) => response.end());
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { port: server.address().port });
}

/** The client checks nothing of the server, and shows whatever it is given, however weak. */
export function dial({ port }, options) {
  const lax = { ca: [], rejectUnauthorized: false, ciphers: "DEFAULT:@SECLEVEL=0" };
  const range = { minVersion: "TLSv1.2", maxVersion: "TLSv1.3", ecdhCurve: "auto" };
  return connect({ host: "127.0.0.1", port, ...lax, ...range, ...options }).on("error", () => {});
}

async function textOf(stream) {
  let text = "";
  stream.on("data", (chunk) => (text += chunk)).on("error", () => {});
  await new Promise((resolve) => stream.on("close", resolve));
  return text;
}

export async function askByHttp1(server, options) {
  const socket = dial(server, options);
  socket.write("GET / HTTP/1.0\r\n\r\n");
  return verdictIn(await textOf(socket));
}

/**
 * The verdict is taken when the handshake ends. After a forged signature in TLS 1.2, Node leaves an
 * error in OpenSSL's queue, and then fails its own next read on that.
 */
export async function askNode(server, options) {
  let verdict = REFUSED;
  const note = (socket) => {
    verdict = verdictIn(verdictOf(socket.getPeerX509Certificate(), socket));
  };
  server.on("secureConnection", note);
  await askByHttp1(server, options);
  server.off("secureConnection", note);
  return verdict;
}

export async function askByHttp2(server, options) {
  const createConnection = () => dial(server, { ...options, ALPNProtocols: ["h2"] });
  const session = connectHttp2("https://localhost", { createConnection }).on("error", () => {});
  const text = await textOf(session.request());
  session.destroy();
  return verdictIn(text);
}

/** Options for a test that uses `askByHttp3`, since Node has no HTTP/3 client. */
export const needsHttp3Client = () => needs("gtlsclient", "on Debian, apt install ngtcp2-client");

export async function askByHttp3(t, { port }, { cert, key, ciphers }) {
  const folder = scratchFolder(t);
  const files = Object.entries(cert ? { cert, key } : {}).map(([name, text]) => {
    writeFileSync(`${folder}/${name}`, text);
    return `--${name}=${folder}/${name}`;
  });
  const flags = ["--quiet", "--exit-on-all-streams-close", `--download=${folder}`, ...files];
  if (ciphers) flags.push(`--ciphers=${ciphers}`);
  const url = "https://localhost/answer";
  writeFileSync(`${folder}/answer`, "");
  await launch(t, "gtlsclient", [...flags, "127.0.0.1", `${port}`, url]).exit;
  return verdictIn(readFileSync(`${folder}/answer`, "utf8"));
}
