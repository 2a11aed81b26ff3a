// Generated calls go to a misbehaving upstream, by our `fetch` and by the running Node's. The
// upstream must see the same requests, and the caller must get the same result.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import zlib from "node:zlib";
import fc from "fast-check";
import { fetchStats, fetch as ours } from "handoff-http";
import { fastGlobals, pattern, streamOf } from "../support/harness.js";
import { callsByCore, deadOrigin, rawUpstream } from "../support/upstreams.js";

const RUNS = Number(process.env.TEST_RUNS ?? 400);
const SEED = Number(process.env.TEST_SEED ?? 26);
const TEXT = "squeeze me ".repeat(50);
const digest = (bytes) => createHash("md5").update(bytes).digest("hex");

const head = (status, ...fields) => [`HTTP/1.1 ${status}`, ...fields, "", ""].join("\r\n");
const latin1 = (bytes) => Buffer.from(bytes).toString("latin1");
const whole = (status, body, ...fields) =>
  head(status, ...fields, `Content-Length: ${latin1(body).length}`) + latin1(body);
const coded = (coding, bytes) => [whole("200 OK", bytes, `Content-Encoding: ${coding}`)];
const CHUNKED = head("200 OK", "Transfer-Encoding: chunked");
const redirect = (status, location) => [whole(status, "moved", `Location: ${location}`)];
const [CLOSE, RESET] = [(socket) => socket.end(), (socket) => socket.resetAndDestroy()];

/** Each is a list of writes and acts, a turn apart. OTHER stands for the other upstream's origin. */
const ANSWERS = {
  plain: [whole("200 OK", "hello", "Content-Type: text/plain")],
  json: [whole("201 Made", '{"a":"é"}', "Content-Type: application/json", "X-Empty:")],
  cookies: [whole("200 OK", "", "Set-Cookie: a=1", "X-Twice: 1", "set-cookie: b=2", "x-twice: 2")],
  bom: [whole("200 OK", "\ufeffmarked")],
  large: [whole("200 OK", pattern(300_000))],
  middling: [whole("200 OK", pattern(20_000))],
  late: [head("200 OK", "Content-Length: 4"), "ab", "cd"],
  split: ["HTTP/1.1 20", "0 OK\r\nContent-Le", "ngth: 2\r\n\r", "\nok"],
  chunked: [CHUNKED, "2\r\nab\r\n", "3;x=y\r\ncde\r\n0\r\nX-Trailer: 1\r\n\r\n"],
  untilClose: [head("200 OK", "Connection: close"), "some", "more", CLOSE],
  old: ["HTTP/1.0 200 OK\r\n\r\nold", CLOSE],
  noReason: [whole("200", "x")],
  oddStatus: [whole("799 Caf\xc3\xa9", "x", "X-High: \xe9")],
  noContent: [head("204 No Content")],
  resetContent: [whole("205 Reset Content", "")],
  notModified: [head("304 Not Modified", "ETag: x")],
  hints: [head("103 Early Hints", "Link: </a>"), whole("200 OK", "hinted")],
  unaskedUpgrade: [head("101 Switching Protocols", "Connection: upgrade", "Upgrade: x")],
  notFound: [whole("404 Not Found", "no")],
  unauthorised: [whole("401 Unauthorized", "who?", "WWW-Authenticate: Basic")],
  proxyAuthentication: [whole("407 Proxy Authentication Required", "")],
  misdirected: [whole("421 Misdirected Request", "")],
  manyFields: [whole("200 OK", "x", ...Array.from({ length: 500 }, (_, it) => `x${it}: 1`))],
  nearlyHuge: [whole("200 OK", "x", `X: ${"a".repeat(16_300)}`)],
  hugeHead: [whole("200 OK", "x", `X: ${"a".repeat(16_400)}`)],
  endlessHead: ["HTTP/1.1 200 OK\r\nX: ", "a".repeat(200_000)],
  gzip: coded("gzip", zlib.gzipSync(TEXT)),
  largeGzip: coded("GZIP", zlib.gzipSync(pattern(100_000))),
  growingGzip: coded("x-gzip", zlib.gzipSync(Buffer.alloc(2_000_000))),
  cutGzip: coded("gzip", zlib.gzipSync(TEXT).subarray(0, -12)),
  twoGzips: coded("gzip", Buffer.concat([zlib.gzipSync("one"), zlib.gzipSync("two")])),
  emptyGzip: coded("gzip", ""),
  falseGzip: coded("gzip", TEXT),
  deflate: coded("deflate", zlib.deflateSync(TEXT)),
  rawDeflate: coded("deflate", zlib.deflateRawSync(TEXT)),
  brotli: coded("br", zlib.brotliCompressSync(TEXT)),
  zstd: coded("zstd", zlib.zstdCompressSync?.(TEXT) ?? TEXT),
  layered: coded("gzip, br", zlib.brotliCompressSync(zlib.gzipSync(TEXT))),
  overLayered: coded(Array(6).fill("gzip").join(), TEXT),
  unknownCoding: coded("gzip, snappy", TEXT),
  ...Object.fromEntries(
    [301, 302, 303, 307, 308].flatMap((status) => [
      [`near${status}`, redirect(status, "/plain?from=é#part")],
      [`far${status}`, redirect(status, "OTHER/json")],
    ]),
  ),
  loop: redirect(307, "/loop"),
  nowhere: [whole("302 Found", "no location")],
  badLocation: redirect(302, "http://["),
  toFtp: redirect(302, "ftp://127.0.0.1/"),
  toCredentials: redirect(302, "http://a:b@127.0.0.1/"),
  toBadPort: redirect(302, "http://127.0.0.1:25/"),
  toDead: redirect(302, "DEAD/"),
  silentClose: [CLOSE],
  silentReset: [RESET],
  cutHead: ["HTTP/1.1 200 OK\r\nContent-", CLOSE],
  cutBody: [head("200 OK", "Content-Length: 10"), "half", CLOSE],
  cutClosingBody: [head("200 OK", "Content-Length: 10", "Connection: close"), "half", CLOSE],
  cutChunks: [CHUNKED, "4\r\nab", CLOSE],
  badChunk: [CHUNKED, "zz\r\n"],
  notHttp: ["SSH-2.0-OpenSSH\r\n"],
  badStatus: [head("2x0 OK")],
  badName: [whole("200 OK", "x", "Bad Name: 1")],
  badLength: [head("200 OK", "Content-Length: ten")],
  twoLengths: [whole("200 OK", "x", "Content-Length: 1")],
  lengthAndChunks: [
    `${head("200 OK", "Content-Length: 5", "Transfer-Encoding: chunked")}0\r\n\r\n`,
  ],
};

function form() {
  const data = new FormData();
  data.set("name", "é\n");
  data.set("file", new Blob(["abc"], { type: "text/x" }), 'a"b.txt');
  return data;
}

const BODIES = {
  none: () => undefined,
  empty: () => "",
  text: () => "héllo \ud800",
  bytes: () => pattern(40_000).subarray(7),
  buffer: () => new Uint16Array([1, 2, 300]).buffer,
  huge: () => pattern(1_200_000),
  parameters: () => new URLSearchParams({ a: "b c", é: "&" }),
  blob: () => new Blob([pattern(70_000)], { type: "image/x" }),
  form,
  stream: () => streamOf(["ab", pattern(100_000), "z"]),
};

const FIELDS = [
  ["Accept", "application/json"],
  ["accept-encoding", "br"],
  ["Authorization", "Bearer x"],
  ["Cookie", "a=1"],
  ["cookie", "b=2"],
  ["Content-Type", "x/y"],
  ["Content-Language", "en"],
  ["Connection", "close"],
  ["Host", "other.test"],
  ["If-None-Match", '"x"'],
  ["Range", "bytes=0-1"],
  ["Sec-Fetch-Mode", "navigate"],
  ["User-Agent", "test"],
  ["X-Padded", " \t é "],
  ["X-Empty", ""],
];

/** Debian's Node does not name its undici, which is taken to be the oldest that Node 20 has. */
const [UNDICI_MAJOR, UNDICI_MINOR] = (process.versions.undici ?? "6.0").split(".").map(Number);
const IS_OLD_UNDICI = UNDICI_MAJOR < 7;
/** The limit on layers of encoding came in 6.23 and 7.18, for CVE-2026-22036. */
const LIMITS_LAYERS = UNDICI_MAJOR > 7 || UNDICI_MINOR >= (IS_OLD_UNDICI ? 23 : 18);
/** For a head with two lengths, each release of Node has its own cause. */
const CAUSE_VARIES = ["twoLengths", "lengthAndChunks"];

/** Calls on which Node has a fault of its own, which ours does not share. */
function meetsFaultOfNode({ answer, body, method }) {
  const isResent = /^((near|far)30[1278]|loop|to(BadPort|Dead))$/.test(answer);
  const hasBody = !/^(get|head)$/i.test(method) && body !== "none";
  // After a 421 it sends the request again with other fields, or with half of its body.
  if (answer === "misdirected") return true;
  if (answer === "overLayered" && !LIMITS_LAYERS) return true;
  // undici 6 and 7 give a form that they send again a new boundary, but keep the old header.
  if (UNDICI_MAJOR < 8 && isResent && hasBody && body === "form") return true;
  // undici 6 lets a space into a name, and loses bytes that it sends again.
  return (
    IS_OLD_UNDICI &&
    (answer === "badName" || (isResent && hasBody && /bytes|buffer|huge/.test(body)))
  );
}

const READERS = {
  text: async (response) => digest(await response.text()),
  bytes: async (response) => digest(Buffer.from(await response.arrayBuffer())),
  blob: async (response) => response.blob().then(({ size, type }) => [size, type]),
  clone: (response) =>
    Promise.all([response.clone().text(), response.text()]).then(String).then(digest),
  async stream({ body }) {
    const chunks = [];
    for await (const chunk of body ?? []) chunks.push(chunk);
    return digest(Buffer.concat(chunks));
  },
};

const CALLS = fc.record({
  answer: fc.constantFrom(...Object.keys(ANSWERS)),
  query: fc.constantFrom("", "?", "?a=b#c", "?q={|}^`é", "/[a]|%zz"),
  method: fc.constantFrom("GET", "get", "POST", "POST", "PUT", "DELETE", "PATCH", "Purge", "HEAD"),
  body: fc.constantFrom(...Object.keys(BODIES)),
  fields: fc.shuffledSubarray(FIELDS, { maxLength: 5 }),
  fieldsAs: fc.constantFrom("object", "pairs", "Headers"),
  inputAs: fc.constantFrom("string", "string", "URL", "Request"),
  redirect: fc.constantFrom(undefined, undefined, "follow", "manual", "error"),
  cache: fc.constantFrom(undefined, undefined, "no-store", "no-cache", "reload", "force-cache"),
  reader: fc.constantFrom(...Object.keys(READERS)),
});

function describeError(error) {
  const { name, message, code, cause } = error;
  // undici 6 has an older llhttp than its Node, with other words for the same codes.
  const words = IS_OLD_UNDICI && code?.startsWith?.("HPE_") ? "" : message;
  return { name, message: words, code, cause: cause && describeError(cause) };
}

async function outcomeOf(promise, reader) {
  let facts;
  try {
    const response = await promise;
    const { status, statusText, ok, type, url, redirected, headers, body } = response;
    facts = { status, statusText, ok, type, url, redirected, hasBody: body !== null };
    Object.assign(facts, { headers: [...headers], cookies: headers.getSetCookie() });
    return { ...facts, content: await READERS[reader](response), used: response.bodyUsed };
  } catch (error) {
    return { ...facts, error: describeError(error) };
  }
}

function argumentsOf(origin, call) {
  const { answer, query, method, fields, fieldsAs, inputAs, redirect, cache } = call;
  const body = /^(get|head)$/i.test(method) ? undefined : BODIES[call.body]();
  const headers = {
    object: Object.fromEntries(fields),
    pairs: fields,
    Headers: new Headers(fields),
  };
  const init = { method, body, headers: headers[fieldsAs], redirect, cache, duplex: "half" };
  const url = `${origin}/${answer}${query}`;
  if (inputAs === "Request") return [new Request(url, init)];
  return [inputAs === "URL" ? new URL(url) : url, init];
}

/** The fast Headers do not keep the case of names, and each form has its own boundary. */
function describeRequest({ line, fields, body }, keepsCase) {
  const boundary = /boundary=(.*)/.exec(fields.join("\n"))?.[1] ?? /^--(.*)\r\n/.exec(body)?.[1];
  const isForm = body.includes("Content-Disposition");
  const plain = (text) => (isForm ? text.replaceAll(boundary, "") : text);
  const listed = fields
    .filter((field) => !isForm || !field.startsWith("content-length"))
    .map((field) => plain(keepsCase ? field : field.replace(/^[^:]*/, (it) => it.toLowerCase())));
  return { line, fields: listed.sort(), body: digest(plain(body).trimEnd()) };
}

const GENERATED = { timeout: 600_000, skip: !callsByCore && "Node's own fetch makes every call" };

test("generated calls give Node's requests and results", GENERATED, async (t) => {
  const dead = await deadOrigin(t);
  let seen = [];
  async function answer(request, socket) {
    seen.push(request);
    const steps = ANSWERS[/\w+/.exec(request.line.split(" ")[1])[0]];
    const isHead = request.line.startsWith("HEAD");
    for (const step of isHead ? [whole("200 OK", "x").slice(0, -1)] : steps) {
      if (typeof step === "function") step(socket);
      else socket.write(step.replace("OTHER", other.origin).replace("DEAD", dead), "latin1");
      for (let turn = 0; turn < 3; turn++) await nextTurn();
    }
  }
  const [first, other] = [await rawUpstream(t, answer), await rawUpstream(t, answer)];

  const property = fc.asyncProperty(CALLS, async (call) => {
    fc.pre(!meetsFaultOfNode(call));
    const results = [];
    for (const fetch of [globalThis.fetch, ours]) {
      seen = [];
      const got = await outcomeOf(fetch(...argumentsOf(first.origin, call)), call.reader);
      if (CAUSE_VARIES.includes(call.answer) && got.error) got.error.cause &&= "some";
      results.push({ got, seen: seen.map((request) => describeRequest(request, !fastGlobals)) });
    }
    assert.deepEqual(results[1], results[0]);
  });
  await fc.assert(property, {
    seed: SEED,
    numRuns: RUNS,
    endOnFailure: true,
    includeErrorInReport: true,
  });

  const { newConnections, reusedConnections, fallbacks } = fetchStats();
  assert.ok(newConnections + reusedConnections > RUNS / 2, "the core made the calls");
  // Only a redirect to a blocked port is left to Node.
  assert.ok(
    Object.values(fallbacks).reduce((sum, it) => sum + it) < RUNS / 25,
    JSON.stringify(fallbacks),
  );
});

test("a wrong call fails as Node's does, and sends nothing", async (t) => {
  const { origin, sockets } = await rawUpstream(t, (_, socket) => socket.write(ANSWERS.plain[0]));
  const dead = await deadOrigin(t);
  const used = new Request(origin, { method: "POST", body: "x" });
  await used.text();
  const calls = [
    ["/relative"],
    [undefined],
    [origin.replace("//", "//a:b@")],
    ["ftp://127.0.0.1/"],
    ["http://127.0.0.1:25/"],
    [dead],
    [dead.replace("127.0.0.1", "localhost")],
    [dead.replace("http", "https")],
    [used],
    [origin, 5],
    [origin, { method: "CONNECT" }],
    [origin, { method: "a b" }],
    [origin, { body: "x" }],
    [origin, { headers: { "a b": "1" } }],
    [origin, { headers: { a: "1\r\nb: 2" } }],
    [origin, { headers: { a: "\x01" } }],
    [origin, { headers: { a: "€" } }],
    [origin, { headers: [["a"]] }],
    [origin, { headers: null }],
    [origin, { redirect: "never" }],
    [origin, { cache: "only-if-cached" }],
    [origin, { credentials: "all" }],
    [origin, { mode: "navigate" }],
    [origin, { signal: {} }],
    [origin, { signal: AbortSignal.abort() }],
    [origin, { signal: AbortSignal.abort(new RangeError("mine")) }],
    ...(fastGlobals
      ? []
      : [
          [origin, { headers: { "transfer-encoding": "chunked" } }],
          [origin, { headers: { expect: "100-continue" } }],
          [origin, { method: "POST", body: streamOf([]) }],
        ]),
  ];
  for (const call of calls) {
    const [expected, actual] = [globalThis.fetch, ours].map((it) => outcomeOf(it(...call), "text"));
    assert.ok((await expected).error, `Node takes ${JSON.stringify(call)}`);
    assert.deepEqual(await actual, await expected);
  }
  assert.equal(sockets.length, 0);
});
