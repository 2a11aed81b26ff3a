// Serves the React page on node:http, in the way that React's documentation does.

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
