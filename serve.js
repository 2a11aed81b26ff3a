#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("./packages/server/dist/cli/main.js", import.meta.url);
if (!existsSync(cli)) {
  console.error("handoff: this checkout is not built yet; run `npx pnpm build` in it");
  process.exit(1);
}
const { main } = await import(cli.href);
await main(new URL("./packages/lab/dist/index.js", import.meta.url));
