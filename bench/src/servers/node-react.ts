// The React page as its docs serve one on Node.

import { createServer } from "node:http";
import { renderToPipeableStream } from "react-dom/server";
import { listen } from "./node-listen.js";
import { page } from "./react-page.js";

const server = createServer((_, response) => {
  const { pipe } = renderToPipeableStream(page(), {
    onShellReady: () => pipe(response.setHeader("content-type", "text/html")),
  });
});
listen(server);
