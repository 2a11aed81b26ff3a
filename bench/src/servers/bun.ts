import { announce, appPath, type Tls, tls, wantsHttp2, wantsWebSocket } from "./flags.js";
import { type App, loadApp } from "./load-app.js";

declare const Bun: {
  serve(
    options: App & {
      hostname: string;
      port: number;
      development: boolean;
      tls?: Tls;
      http2: boolean;
    },
  ): { port: number };
};

const { app } = await loadApp(appPath);
announce(
  Bun.serve({
    ...app,
    hostname: "127.0.0.1",
    port: 0,
    development: false,
    tls,
    // Each is on only where it is needed, so that Bun cannot be paying for it elsewhere.
    http2: wantsHttp2,
    websocket: wantsWebSocket ? app.websocket : undefined,
  }),
);
