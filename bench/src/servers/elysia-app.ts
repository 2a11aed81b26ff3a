// The notes app on Elysia, which does the same work as the other frameworks' apps.

import { Elysia, t } from "elysia";
import { describeNote, usersBySession } from "./notes.js";

export function createApp(config?: ConstructorParameters<typeof Elysia<"">>[0]) {
  return new Elysia(config)
    .onAfterHandle(({ set, headers }) => {
      set.headers["x-request-id"] = headers["x-request-id"] ?? "none";
      set.headers["x-content-type-options"] = "nosniff";
      set.headers["cache-control"] = "no-store";
    })
    .resolve(({ cookie: { session }, status }) => {
      const user = usersBySession.get(`${session.value}`);
      return user === undefined ? status(401, { error: "Sign in first" }) : { user };
    })
    .post(
      "/projects/:project/notes",
      ({ params: { project }, body, user, cookie, status }) => {
        cookie.last_project.set({ value: project, path: "/", httpOnly: true, sameSite: "lax" });
        return status(201, describeNote(project, user, body));
      },
      { body: t.Object({ title: t.String(), text: t.String(), tags: t.Array(t.String()) }) },
    );
}

export default createApp();
