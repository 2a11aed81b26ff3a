import { type FetchHandler, loadApp } from "./load-app.js";

declare const Bun: {
  serve(options: { hostname: string; port: number; development: boolean; fetch: FetchHandler }): {
    url: URL;
  };
};

const fetch = await loadApp(process.argv);
console.log(Bun.serve({ hostname: "127.0.0.1", port: 0, development: false, fetch }).url.href);
