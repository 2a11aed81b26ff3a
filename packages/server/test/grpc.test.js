// The docs' adapter for connect-es, against Google's own client.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { create, createFileRegistry, fromBinary, toBinary } from "@bufbuild/protobuf";
import {
  FileDescriptorProtoSchema,
  file_google_protobuf_wrappers,
  StringValueSchema,
} from "@bufbuild/protobuf/wkt";
import { Code, ConnectError } from "@connectrpc/connect";
import grpc from "@grpc/grpc-js";
import { serve } from "handoff-http";
import { grpcRoutes } from "../../../docs/examples/grpc.mjs";
import { coreOf } from "../dist/server.js";
import { HANDOFFS, until } from "./support/harness.js";

const types = {
  inputType: ".google.protobuf.StringValue",
  outputType: ".google.protobuf.StringValue",
};
const method = [
  { name: "Say", ...types },
  { name: "Count", ...types, clientStreaming: true },
  { name: "Chat", ...types, clientStreaming: true, serverStreaming: true },
];
const proto = create(FileDescriptorProtoSchema, {
  ...{ name: "echo.proto", package: "test", syntax: "proto3" },
  ...{ dependency: ["google/protobuf/wrappers.proto"], service: [{ name: "Echo", method }] },
});
const Echo = createFileRegistry(proto, () => file_google_protobuf_wrappers).getService("test.Echo");
const codec = [
  (value) => Buffer.from(toBinary(StringValueSchema, create(StringValueSchema, { value }))),
  (bytes) => fromBinary(StringValueSchema, bytes).value,
];

let counted = 0;
const routes = grpcRoutes((router) =>
  router.service(Echo, {
    say({ value }) {
      if (value === "fail") throw new ConnectError("no such thing", Code.NotFound);
      return { value: `said ${value}` };
    },
    async count(messages) {
      for await (const _ of messages) counted++;
      return { value: `${counted}` };
    },
    async *chat(messages, context) {
      for await (const { value } of messages) yield { value: `heard ${value}` };
      context.responseTrailer.set("x-done", "yes");
    },
  }),
);

function start(t, options) {
  const server = serve({ port: 0, hostname: "127.0.0.1", routes, ...options });
  const client = new grpc.Client(
    `ipv4:127.0.0.1:${server.port}`,
    grpc.credentials.createInsecure(),
    {
      "grpc.enable_http_proxy": 0,
    },
  );
  t.after(() => client.close() ?? server.stop(true));
  return { server, client };
}

for (const handoff of HANDOFFS) {
  test(`a gRPC client stream outlasts idleTimeout and maxRequestBodySize (${handoff})`, async (t) => {
    const { server, client } = start(t, { handoff, maxRequestBodySize: 100_000 });
    let call;
    const answer = new Promise((resolve) => {
      call = client.makeClientStreamRequest("/test.Echo/Count", ...codec, (error, value) =>
        resolve(error?.message ?? value),
      );
    });
    counted = 0;
    for (let sent = 1; sent <= 10; sent++) {
      call.write("x".repeat(60_000));
      await Promise.race([until(() => counted === sent), answer]);
      coreOf(server).native.skipTime(200);
    }
    call.end();
    assert.equal(await answer, "10");
  });

  test(`a gRPC client gets answers, errors, streams and trailers (${handoff})`, async (t) => {
    const { client } = start(t, { handoff, compression: true });
    const say = (value) =>
      new Promise((resolve) =>
        client.makeUnaryRequest("/test.Echo/Say", ...codec, value, (error, answer) =>
          resolve(error?.message ?? answer),
        ),
      );
    assert.deepEqual(
      [await say("hi"), await say("fail")],
      ["said hi", "5 NOT_FOUND: no such thing"],
    );

    const chat = client.makeBidiStreamRequest("/test.Echo/Chat", ...codec);
    for (const word of ["one", "two"]) {
      chat.write(word);
      assert.deepEqual(await once(chat, "data"), [`heard ${word}`]);
    }
    const [{ code, metadata }] = await once(chat.end(), "status");
    assert.deepEqual([code, metadata.get("x-done")], [grpc.status.OK, ["yes"]]);
  });
}
