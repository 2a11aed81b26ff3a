// The notes app on h3, which does the same work as the other frameworks' apps.

import { getCookie, H3, HTTPError, readBody, setCookie } from "h3";
import { describeNote, type Note, usersBySession } from "./notes.js";

const app = new H3();

app.use(({ req, res }) => {
  res.headers.set("x-request-id", req.headers.get("x-request-id") ?? "none");
  res.headers.set("x-content-type-options", "nosniff");
  res.headers.set("cache-control", "no-store");
});

app.use("/projects/**", (event) => {
  event.context.user = usersBySession.get(getCookie(event, "session") ?? "");
  if (event.context.user === undefined) throw HTTPError.status(401, "Sign in first");
});

app.post("/projects/:project/notes", async (event) => {
  const project = `${event.context.params?.project}`;
  const note = (await readBody<Note>(event)) as Note;
  setCookie(event, "last_project", project, { path: "/", httpOnly: true, sameSite: "lax" });
  event.res.status = 201;
  return describeNote(project, `${event.context.user}`, note);
});

export default app;
