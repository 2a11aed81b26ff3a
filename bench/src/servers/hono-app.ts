// The notes app on Hono, which does the same work as the other frameworks' apps.

import { Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { describeNote, type Note, usersBySession } from "./notes.js";

const app = new Hono<{ Variables: { user: string } }>();

app.use(async (c, next) => {
  await next();
  c.header("x-request-id", c.req.header("x-request-id") ?? "none");
});

app.use(async (c, next) => {
  await next();
  c.header("x-content-type-options", "nosniff");
  c.header("cache-control", "no-store");
});

app.use("/projects/*", async (c, next) => {
  const user = usersBySession.get(getCookie(c, "session") ?? "");
  if (user === undefined) return c.json({ error: "Sign in first" }, 401);
  c.set("user", user);
  await next();
});

app.post("/projects/:project/notes", async (c) => {
  const project = c.req.param("project");
  const note = await c.req.json<Note>();
  setCookie(c, "last_project", project, { path: "/", httpOnly: true, sameSite: "Lax" });
  return c.json(describeNote(project, c.get("user"), note), 201);
});

export default app;
