// The notes app on Express, which does the same work as the other frameworks' apps.

import cookieParser from "cookie-parser";
import express from "express";
import { describeNote, usersBySession } from "./notes.js";

const app = express();

app.use(express.json(), cookieParser());

app.use((request, response, next) => {
  response.set("x-request-id", request.get("x-request-id") ?? "none");
  next();
});

app.use((_, response, next) => {
  response.set({ "x-content-type-options": "nosniff", "cache-control": "no-store" });
  next();
});

app.use("/projects", (request, response, next) => {
  response.locals.user = usersBySession.get(request.cookies.session);
  if (response.locals.user === undefined) response.status(401).json({ error: "Sign in first" });
  else next();
});

app.post("/projects/:project/notes", (request, response) => {
  const { project } = request.params;
  response.cookie("last_project", project, { httpOnly: true, sameSite: "lax" });
  response.status(201).json(describeNote(project, response.locals.user, request.body));
});

app.listen(3000);
