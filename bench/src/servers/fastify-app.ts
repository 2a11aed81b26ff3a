// The notes app on Fastify, which does the same work as the other frameworks' apps.

import cookies from "@fastify/cookie";
import fastify from "fastify";
import { describeNote, type Note, usersBySession } from "./notes.js";

const app = fastify();
await app.register(cookies);

app.addHook("onRequest", async (request, reply) => {
  reply.header("x-request-id", request.headers["x-request-id"] ?? "none");
});

app.addHook("onRequest", async (_, reply) => {
  reply.headers({ "x-content-type-options": "nosniff", "cache-control": "no-store" });
});

app.post<{ Params: { project: string }; Body: Note }>(
  "/projects/:project/notes",
  async ({ params: { project }, cookies, body }, reply) => {
    const user = usersBySession.get(cookies.session ?? "");
    if (user === undefined) return reply.code(401).send({ error: "Sign in first" });
    reply.setCookie("last_project", project, { path: "/", httpOnly: true, sameSite: "lax" });
    reply.code(201);
    return describeNote(project, user, body);
  },
);

await app.listen({ host: "127.0.0.1", port: 3000 });
