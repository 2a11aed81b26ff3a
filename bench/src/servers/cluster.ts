// Preloaded ahead of a server on Node. The first process then only runs two copies of that, by node:cluster.

import cluster from "node:cluster";

if (cluster.isPrimary) {
  for (let count = 0; count < 2; count++) cluster.fork();
  // The server's own module must not load here.
  await new Promise(() => {});
}
