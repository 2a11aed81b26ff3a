// The gateway scenario's app, a backend for a frontend: it calls the upstream twice, and joins the
// answers.

import { UPSTREAM } from "./upstream.js";

async function load(path: string): Promise<{ name: string; orders: number }> {
  const response = await fetch(UPSTREAM + path, { headers: { accept: "application/json" } });
  if (!response.ok) throw new Error(`the upstream answered ${response.status}`);
  return response.json() as ReturnType<typeof load>;
}

export default {
  async fetch(): Promise<Response> {
    const [user, history] = await Promise.all([load("/users/7"), load("/users/7/history")]);
    return Response.json({ name: user.name, orders: history.orders });
  },
};
