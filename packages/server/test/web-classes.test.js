// The fast classes must do whatever Node's own do.

import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import { inspect, isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { installFastGlobals } from "handoff-http";
import { nativeRequest } from "../dist/web/native-request.js";
import { fastRequest, uploadHasReader } from "../dist/web/request.js";

const node = { Headers, Request, Response };
installFastGlobals();
const fast = { Headers, Request, Response };

async function outcome(action) {
  try {
    return { value: await action() };
  } catch (error) {
    return { error: error.name };
  }
}

test("Headers acts as Node's does, for any sequence of calls", async () => {
  const name = fc.constantFrom(
    "a",
    "A",
    "b",
    "Cookie",
    "set-cookie",
    "Set-Cookie",
    "",
    "a b",
    "é",
    1,
  );
  const value = fc.constantFrom(
    "1",
    "2",
    "",
    " x\t",
    "\r\ny\n",
    "a\nb",
    "é",
    "✓",
    "\0",
    "\xa0",
    3,
    null,
  );
  const method = fc.constantFrom("append", "append", "set", "delete", "get", "has", "getSetCookie");
  const pairs = fc.array(fc.tuple(name, value), { maxLength: 2 });
  const init = fc.oneof(fc.constant(undefined), pairs, pairs.map(Object.fromEntries));
  const property = fc.asyncProperty(
    init,
    fc.array(fc.tuple(method, name, value)),
    async (first, calls) => {
      const play = async (classes) => {
        const headers = new classes.Headers(first);
        const log = [];
        for (const [call, ...args] of calls)
          log.push(await outcome(() => headers[call](...args)), [...headers]);
        return [
          log,
          [...headers.keys()],
          [...headers.values()],
          [...new classes.Headers(headers).keys()],
        ];
      };
      assert.deepEqual(await outcome(() => play(fast)), await outcome(() => play(node)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("Response acts as Node's does, for any body, init and sequence of reads", async () => {
  const body = fc.constantFrom(
    () => undefined,
    () => null,
    () => "",
    () => '{"é":1}',
    () => "\ufeff1",
    () => "lone \ud800",
    () => 12,
    () => new Uint16Array([49, 50, 51]).subarray(1),
    () => Uint8Array.of(49).buffer,
    () => new Blob(["1"], { type: "a/b" }),
    () => new URLSearchParams("a=1"),
    () => new Blob(["[]"]).stream(),
  );
  const init = fc.constantFrom(
    undefined,
    { status: 404, statusText: "Lost" },
    { status: "201" },
    { status: 199 },
    { statusText: "a\nb" },
    { headers: { "Content-Type": "c/d" } },
    { headers: [["a"]] },
  );
  const steps = {
    text: ({ response }) => response.text(),
    json: ({ response }) => response.json(),
    bytes: async ({ response }) => [...new Uint8Array(await response.arrayBuffer())],
    blob: async ({ response }) => (await response.blob()).type,
    form: async ({ response }) => [...(await response.formData())],
    look: ({ response }) => response.body === null,
    locked: ({ response }) => response.body?.locked,
    lock: ({ response }) => void response.body?.getReader(),
    cancel: ({ response }) => response.body?.cancel(),
    pipe: async ({ response }) =>
      response.body && Buffer.concat(await Readable.fromWeb(response.body).toArray()),
    clone: ({ response }) => response.clone().text(),
    rewrap: (state) => {
      state.response = new state.classes.Response(state.response.body, state.response);
    },
  };
  const sequence = fc.array(fc.constantFrom(...Object.keys(steps)), { maxLength: 4 });
  const property = fc.asyncProperty(body, init, sequence, async (makeBody, options, names) => {
    const play = async (classes) => {
      const state = { classes, response: new classes.Response(makeBody(), options) };
      const log = [];
      for (const name of names)
        log.push(await outcome(() => steps[name](state)), state.response.bodyUsed);
      const { status, statusText, ok, type, url, redirected, headers } = state.response;
      return { log, status, statusText, ok, type, url, redirected, headers: [...headers] };
    };
    assert.deepEqual(await outcome(() => play(fast)), await outcome(() => play(node)));
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("instanceof holds both ways, and subclasses stay strict", () => {
  for (const name of Object.keys(node)) {
    const argument = name === "Request" ? "http://a/" : undefined;
    class Subclass extends fast[name] {}
    assert.ok(new fast[name](argument) instanceof node[name]);
    assert.ok(new node[name](argument) instanceof fast[name]);
    assert.ok(new Subclass(argument) instanceof Subclass);
    assert.ok(!(new fast[name](argument) instanceof Subclass) && !({} instanceof fast[name]));
    assert.match(inspect(new fast[name](argument)), new RegExp(`^${name} {`));
  }
});

test("the clone of a subclass of Request is a plain one, as in Node", () => {
  class Subclass extends Request {}
  assert.equal(new Subclass("http://a/").clone().constructor, Request);
});

test("Node's own classes take the fast ones as arguments", async () => {
  const response = new Response("body", { headers: { a: "1" } });
  const copy = new node.Response(response.body, response);
  assert.deepEqual(
    [copy.headers.get("a"), await copy.text(), response.bodyUsed],
    ["1", "body", true],
  );
  assert.equal(new node.Request("http://a/", { headers: response.headers }).headers.get("a"), "1");
});

test("a body passes through middleware without a stream being made", async (t) => {
  const made = t.mock.method(globalThis, "ReadableStream");
  const first = Response.json({ a: 1 });
  const second = new Response(first.body, first);
  assert.deepEqual(await second.json(), { a: 1 });
  assert.equal(made.mock.callCount(), 0);
  assert.equal(first.body.locked, true);
  assert.equal(made.mock.callCount(), 1);
});

test("Response.redirect takes a relative URL, as Bun's does", () => {
  assert.equal(Response.redirect("/café", 303).headers.get("location"), "/caf%C3%A9");
  assert.equal(Response.redirect("HTTP://A").headers.get("location"), "http://a/");
  assert.throws(() => Response.redirect("/a\r\nb: c"), TypeError);
  assert.throws(() => Response.redirect("/", 200), RangeError);
});

test("an incoming upload's reader shows at once, with both kinds of globals", () => {
  const source = () => ({
    method: "POST",
    url: "http://a/",
    fields: { get: () => null, list: () => [] },
    signal: new AbortController().signal,
    body: { next: () => new Promise(() => {}), cancel() {} },
    abortWith(controller) {
      if (this.signal.aborted) controller.abort(this.signal.reason);
      else this.signal.addEventListener("abort", () => controller.abort(this.signal.reason));
    },
    retain() {},
  });
  const readers = [
    (request) => request.text(),
    (request) => request.formData(),
    (request) => request.body.getReader(),
    (request) => request.body.pipeThrough(new TransformStream()),
    (request) => request.clone().json(),
    (request) => new Request(request).text(),
  ];
  for (const make of [fastRequest, nativeRequest]) {
    for (const read of readers) {
      const request = make(source());
      assert.ok(request.body instanceof ReadableStream);
      assert.equal(uploadHasReader(request), false);
      read(request);
      assert.equal(uploadHasReader(request), true, `${make.name}: ${read}`);
    }
  }
});

test("a large body reads as Node reads it, in every way", async () => {
  const filler = "aé✓😀\r\n--".repeat(400_000);
  const form = new FormData();
  form.append("first", "é\n");
  form.append("file", new File([filler, Uint8Array.of(255)], 'a"é.bin', { type: "a/b" }));
  form.append('te"xt', filler);
  form.append("file", new File([], "empty"));
  const plain = async (value) =>
    typeof value === "string"
      ? value
      : [value.name, value.type, Buffer.from(await value.arrayBuffer())];
  const entries = async (response) =>
    Promise.all([...(await response.formData())].map(async ([k, v]) => [k, await plain(v)]));
  const cases = [
    [form, entries],
    [new URLSearchParams({ "?a": filler, b: "" }), entries],
    [`\ufeff"${"é✓".repeat(2e6)}"`, (response) => response.json()],
    [new Blob([filler, Uint8Array.of(0xe2, 0x9c)]), (response) => response.text()],
    [filler, async (response) => plain(await response.blob())],
    [filler, async (response) => Buffer.from(await response.arrayBuffer())],
  ];
  for (const [index, [body, read]] of cases.entries()) {
    const expected = await read(new node.Response(body));
    for (const [writer, reader] of [
      [node, fast],
      [fast, node],
    ]) {
      const written = new writer.Response(body);
      const stream = written.body.pipeThrough(new TransformStream());
      const actual = await read(new reader.Response(stream, written));
      assert.ok(isDeepStrictEqual(actual, expected), `case ${index}`);
    }
  }
});
