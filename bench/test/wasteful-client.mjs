// A fetch that opens a connection for each request.

import { once } from "node:events";
import http from "node:http";
import https from "node:https";

export async function fetch(url) {
  const request = (url.startsWith("https") ? https : http).get(url, { agent: false });
  const [response] = await once(request, "response");
  return new Response(ReadableStream.from(response), { status: response.statusCode });
}
