import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { Agent, request } from "undici";
import { runCli } from "../../server/test/support/child.js";

export { HANDOFFS } from "../../server/test/support/harness.js";

export function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-lab-`);
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The lab as a user starts it, with its own certificate. */
export async function runLab(t, args = [], folder = scratchFolder(t), env = {}) {
  const lab = runCli(t, ["--port", "0", "--lab-dir", folder, ...args], env);
  await lab.printed(/fingerprint is\n\S+\n/);
  const [plain, tls, http2] = lab.output.stdout.match(/(?<=Listening on )\S+(?=\/ )/g);
  return { ...lab, folder, ca: `${folder}/lab-cert.pem`, origins: { plain, tls, http2 } };
}

/** undici's `request`, over HTTP/2 where the listener offers it. */
export function clientOf(t, ca) {
  const dispatcher = new Agent({ allowH2: true, connect: { ca } });
  t.after(() => dispatcher.destroy());
  return (url, init) => request(url, { dispatcher, ...init });
}
