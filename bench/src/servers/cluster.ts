// Preloaded ahead of a server on Node. The first process then only runs two copies of the server,
// by node:cluster.

import cluster from "node:cluster";

if (cluster.isPrimary) {
  for (let count = 0; count < 2; count++) cluster.fork();
  // This never resolves, since the server's own module must not load in the primary.
  await new Promise(() => {});
}
