// The React scenario's fetch app, which renders the page as a stream.

import { renderToReadableStream } from "react-dom/server";
import { page } from "./react-page.js";

export default {
  fetch: async (): Promise<Response> =>
    new Response(await renderToReadableStream(page()), {
      headers: { "content-type": "text/html" },
    }),
};
