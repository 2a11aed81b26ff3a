// Serves a fetch app with `Bun.serve`, as one process or as two that share a port.

import { spawn } from "node:child_process";
import {
  announce,
  appPath,
  sharedPort,
  type Tls,
  tls,
  wantsHttp2,
  wantsTwin,
  wantsWebSocket,
} from "./flags.js";
import { type App, loadApp } from "./load-app.js";

declare const Bun: {
  serve(
    options: App & {
      hostname: string;
      port: number;
      reusePort: boolean;
      development: boolean;
      tls?: Tls;
      http2: boolean;
    },
  ): { port: number };
};

const { app } = await loadApp(appPath);
const server = Bun.serve({
  ...app,
  hostname: "127.0.0.1",
  port: sharedPort,
  reusePort: wantsTwin,
  development: false,
  tls,
  // HTTP/2 and WebSockets are on only where needed, so that Bun cannot be paying for them
  // elsewhere.
  http2: wantsHttp2,
  websocket: wantsWebSocket ? app.websocket : undefined,
});
if (wantsTwin && sharedPort === 0) {
  const command = ["--no-install", ...process.argv.slice(1), `--twin-on=${server.port}`];
  spawn(process.execPath, command, { stdio: ["pipe", "inherit", "inherit"] });
} else {
  // The twin ends when the first process does, however that process is killed.
  if (wantsTwin) process.stdin.on("end", () => process.exit()).resume();
  announce(server);
}
