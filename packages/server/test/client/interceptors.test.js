// A call never goes round a mock, a proxy, a filter, a permission or a tracer.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { fixture, launch } from "../support/child.js";
import { httpUpstream } from "../support/upstreams.js";

const NODE = Number.parseInt(process.versions.node, 10);

/** Each case has what the call must give, the causes for which it may go to Node, and the least Node that has it. */
const CASES = {
  undiciLoaded: ["sent", []],
  globalMockAgent: ["mocked", ["dispatcher"]],
  optionDispatcher: ["mocked", ["dispatcher"]],
  requestDispatcher: ["mocked", ["dispatcher"]],
  proxyAgent: ["proxied", ["dispatcher"]],
  environmentProxy: ["proxied", ["dispatcher"], 24],
  filteringAgent: ["filtered", ["dispatcher"]],
  patchedConnect: ["filtered", ["patched"]],
  msw2: ["mocked", ["wrapper"]],
  msw: ["mocked", ["patched", "wrapper"], 22],
  nock: ["mocked", ["patched", "wrapper"], 22],
  wrapper: ["yes", ["wrapper"]],
  wrapperOfOurs: ["yes", ["wrapper"]],
  connectionWatcher: ["127.0.0.1", ["diagnostics"]],
  resourceTiming: ["fetch,true,true", []],
  permission: ["ERR_ACCESS_DENIED", [], 25],
  openTelemetry: ["true,200,?b,127.0.0.1", []],
  sentry: ["true,200", []],
  ky: ['{"a":1},7,404', [], 22],
  octokit: ['200,/repos/ada/issues,{"title":"hi"}', []],
  openai: ["true,one,two", ["argument"], 22],
};

async function echo(request, response) {
  const { url, headers } = request;
  const body = await text(request);
  if (url === "/chat/completions") {
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .write('data: {"id":"one"}\n\n');
    // The second event comes later, as it would from a real API.
    return setTimeout(() => response.end('data: {"id":"two"}\n\ndata: [DONE]\n\n'), 10);
  }
  response.writeHead(url === "/missing" ? 404 : 200, { "content-type": "application/json" });
  response.end(JSON.stringify({ url, headers, body }));
}

/** The proxy answers every request itself, whether that comes plain or in a tunnel. */
async function proxyOf(t) {
  const { origin, server } = await httpUpstream(t, (_, response) => response.end("proxied"));
  server.on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.once("data", () => socket.end("HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\nproxied"));
  });
  return origin;
}

describe("interceptors", { concurrency: 2 }, () => {
  for (const [name, [expected, allowedCauses, leastNode = 0]] of Object.entries(CASES)) {
    test(name, { skip: NODE < leastNode && `it needs Node ${leastNode}` }, async (t) => {
      const [{ origin }, proxy] = [await httpUpstream(t, echo), await proxyOf(t)];
      const flags =
        name === "permission" ? ["--permission", "--allow-fs-read=*", "--allow-addons"] : [];
      const proxied = {
        NODE_USE_ENV_PROXY: "1",
        HTTP_PROXY: proxy,
        http_proxy: proxy,
        NO_PROXY: "",
        no_proxy: "",
      };
      // The app uses our `fetch` first as the import, and then as the global.
      for (const INSTALLS of ["", "1"]) {
        const env = { INSTALLS, ...(name === "environmentProxy" && proxied) };
        const args = [...flags, fixture("interceptors.mjs"), name, origin, proxy];
        const { stdout, stderr } = await launch(t, process.execPath, args, { env }).exit;
        assert.match(stdout, /^{/, stderr);
        const { result, causes } = JSON.parse(stdout);
        assert.equal(result, expected);
        assert.deepEqual(
          causes.filter((cause) => !allowedCauses.includes(cause)),
          [],
        );
        if (!INSTALLS) assert.equal(causes.length > 0, allowedCauses.length > 0);
      }
    });
  }
});
