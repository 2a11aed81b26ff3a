// A user's project in a scratch folder.

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { launch, ROOT } from "./child.js";
import { scratchFolder } from "./workers.js";

/** It has `files`, and the packages that the tests have. `run` starts the command in it. */
export function project(t, files) {
  const cwd = scratchFolder(t);
  symlinkSync(`${ROOT}packages/server/node_modules`, `${cwd}/node_modules`);
  const write = (name, text) => {
    mkdirSync(dirname(`${cwd}/${name}`), { recursive: true });
    writeFileSync(`${cwd}/${name}`, text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const node = (args, env) => launch(t, process.execPath, args, { cwd, env });
  return { cwd, write, node, run: (args, env) => node([`${ROOT}serve.js`, ...args], env) };
}
