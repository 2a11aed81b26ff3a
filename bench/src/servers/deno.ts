// Serves a fetch app, or a WebSocket echo, with `Deno.serve`.

import { announce, appPath, type Tls, tls, wantsWebSocket } from "./flags.js";
import { type App, type FetchHandler, loadApp } from "./load-app.js";

interface Socket {
  onmessage(event: { data: string | ArrayBuffer }): void;
  send(data: string | ArrayBuffer): void;
}

declare const Deno: {
  serve(
    options: Partial<Tls> & {
      hostname: string;
      port: number;
      onListen: typeof announce;
      onError: App["error"];
    },
    handler: FetchHandler,
  ): void;
  upgradeWebSocket(request: Request): { socket: Socket; response: Response };
};

/** The lab's echo uses Bun's API, so Deno gets one in its own API, with no adapter to pay for. */
function echo(request: Request): Response {
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onmessage = ({ data }) => socket.send(data);
  return response;
}

const { fetch, error }: App = wantsWebSocket ? { fetch: echo } : (await loadApp(appPath)).app;
Deno.serve({ hostname: "127.0.0.1", port: 0, ...tls, onListen: announce, onError: error }, fetch);
