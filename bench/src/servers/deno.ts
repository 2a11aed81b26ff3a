import process from "node:process";
import { type FetchHandler, loadApp } from "./load-app.js";

declare const Deno: {
  serve(
    options: { hostname: string; port: number; onListen(address: { port: number }): void },
    handler: FetchHandler,
  ): void;
};

Deno.serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
  },
  await loadApp(process.argv),
);
