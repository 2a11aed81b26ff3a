// Programs from elsewhere that some tests need.

import { existsSync } from "node:fs";
import { delimiter } from "node:path";

export function findTool(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  return folders.map((folder) => `${folder}/${name}`).find(existsSync);
}

/** Options for a test. Without the tool it is skipped, except in CI, where it fails. */
export function needs(name, howToGet) {
  if (findTool(name)) return {};
  const message = `${name} is not on PATH; ${howToGet}`;
  if (process.env.CI) throw new Error(message);
  return { skip: message };
}
