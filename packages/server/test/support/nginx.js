// nginx, with the configuration that the docs give.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { Agent, request } from "undici";
import { testCertificate } from "./certificates.js";
import { launch, ROOT } from "./child.js";
import { until } from "./harness.js";
import { findTool, needs } from "./tools.js";
import { scratchFolder } from "./workers.js";

export const NGINX = needs("nginx", "install Debian's nginx-light");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `upstreams` are two addresses, as nginx writes them. */
export async function startNginx(t, upstreams, { secure } = {}) {
  const [folder, port] = [scratchFolder(t), await freePort()];
  const { cert, certFile, keyFile } = testCertificate();
  const tls = ` ssl; ssl_certificate ${certFile}; ssl_certificate_key ${keyFile}`;
  const example = readFileSync(`${ROOT}docs/examples/nginx.conf`, "utf8").replace(
    /127\.0\.0\.1:(?:300([12])|8080)/g,
    (_, number) => (number ? upstreams[number - 1] : `127.0.0.1:${port}${secure ? tls : ""}`),
  );
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${paths.join(" ")} ${example} }`,
  );
  launch(t, findTool("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  const url = new URL(`${secure ? "https" : "http"}://127.0.0.1:${port}/`);
  const dispatcher = new Agent({ connect: { ca: cert } });
  t.after(() => dispatcher.destroy());
  const send = (init, path = "/") => request(new URL(path, url), { dispatcher, ...init });
  await until(() =>
    send().then(
      ({ body }) => body.dump().then(() => true),
      () => false,
    ),
  );
  return { url, send };
}
