// Frameworks' app objects, passed as they are. Some of their own properties have our options' names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "handoff-http";
import { serveFixture } from "./support/child.js";
import { clientsOf, HANDOFFS, MODES } from "./support/harness.js";

// After the harness has installed the fast globals, since libraries keep the classes they first see.
const { Elysia } = await import("elysia");
const { Hono } = await import("hono");
const { AutoRouter } = await import("itty-router");

const QUERY = {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ query: "{ double(n: 2) }" }),
};
const ANSWER = { data: { double: 4 } };
const answer = async (body) => ((await body).query ? ANSWER : {});

const APPS = {
  "Hono, which has routes": new Hono().post("/graphql", async (c) =>
    c.json(await answer(c.req.json())),
  ),
  "Elysia, which has routes, error and listen": new Elysia().post("/graphql", ({ body }) =>
    answer(body),
  ),
  "itty-router, which has a method of every name": AutoRouter().post("/graphql", (request) =>
    answer(request.json()),
  ),
};

for (const [name, app] of Object.entries(APPS)) {
  test(`${name}, is served in every mode`, async (t) => {
    for (const { options } of MODES) {
      const server = serve(Object.assign(app, { port: 0, hostname: "127.0.0.1", ...options }));
      const { json } = clientsOf(t, server.url);
      t.after(() => server.stop(true));
      assert.equal(server.handoff, options.handoff);
      assert.deepEqual(await json("/graphql", QUERY), ANSWER);
    }
  });
}

// Its Proxy hides any property that is set on it, so the port and the mode come from flags.
test("Yoga, which is a function with an id, is served in every mode", async (t) => {
  for (const handoff of HANDOFFS) {
    const { url } = await serveFixture(t, "yoga.mjs", {}, ["--handoff", handoff]);
    assert.deepEqual(await clientsOf(t, url).json("/graphql", QUERY), ANSWER);
  }
});
