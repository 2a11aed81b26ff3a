// Makes the lab's JSON responses, which must never be cached.

export const NO_STORE = { "cache-control": "no-store" };

export function json(value: unknown, status = 200): Response {
  return Response.json(value, { status, headers: NO_STORE });
}
