import { Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";

const app = new Hono();

app.use(async (c, next) => {
  await next();
  c.header("x-served-by", "hono");
});

app.post("/users/:id", async (c) => {
  setCookie(c, "seen", "1");
  const { name } = await c.req.json();
  return c.json({ id: c.req.param("id"), name, session: getCookie(c, "session") });
});

export default app;
