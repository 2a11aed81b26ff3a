// A registry on loopback, so that npm can install the package and its dependencies with no network.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname } from "node:path";
import { ROOT } from "./child.js";

/** The package's dependencies. None of them may have any of its own. */
export const DEPENDENCIES = Object.keys(
  JSON.parse(readFileSync(`${ROOT}package.json`)).dependencies,
);

/** Serves the dependencies and the tarballs in `folder`, and 404 for any other package. */
export async function startRegistry(t, folder) {
  const bodies = new Map();
  const server = createServer((request, response) => {
    const body = bodies.get(request.url.slice(1));
    response.writeHead(body ? 200 : 404, { "content-type": "application/json" }).end(body ?? "{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const publish = (manifestText, tarball) => {
    const manifest = JSON.parse(manifestText);
    const { name, version } = manifest;
    const versions = { [version]: { ...manifest, dist: { tarball: `${url}${name}.tgz` } } };
    bodies.set(name, JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
    bodies.set(`${name}.tgz`, tarball);
  };
  for (const name of DEPENDENCIES) {
    const path = realpathSync(`${ROOT}node_modules/${name}`);
    const tarball = execFileSync("tar", ["-czf", "-", "-C", dirname(path), basename(path)]);
    publish(readFileSync(`${path}/package.json`), tarball);
  }
  for (const file of folder === undefined ? [] : readdirSync(folder)) {
    const path = `${folder}/${file}`;
    publish(execFileSync("tar", ["-xzOf", path, "package/package.json"]), readFileSync(path));
  }
  return url;
}
