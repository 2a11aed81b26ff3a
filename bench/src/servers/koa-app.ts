// The notes app on Koa, which does the same work as the other frameworks' apps.

import { bodyParser } from "@koa/bodyparser";
import Router from "@koa/router";
import Koa from "koa";
import { describeNote, type Note, usersBySession } from "./notes.js";

const app = new Koa();
const router = new Router();

app.use(async (context, next) => {
  await next();
  context.set("x-request-id", context.get("x-request-id") || "none");
});

app.use(async (context, next) => {
  await next();
  context.set({ "x-content-type-options": "nosniff", "cache-control": "no-store" });
});

router.post("/projects/:project/notes", (context) => {
  const user = usersBySession.get(context.cookies.get("session") ?? "");
  if (user === undefined) return context.throw(401, "Sign in first");
  const { project } = context.params;
  // Koa's own cookies spell their attributes in lower case, and the answer is checked by the byte.
  context.set("set-cookie", `last_project=${project}; Path=/; HttpOnly; SameSite=Lax`);
  context.status = 201;
  context.body = describeNote(project, user, context.request.body as Note);
});

app.use(bodyParser()).use(router.routes()).listen(3000);
