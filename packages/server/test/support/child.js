// Servers in processes of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { testCertificate } from "./certificates.js";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));

export function fixture(name) {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

/** Runs a command. `exit` gives its code and output, and `printed` waits for a match in them. */
export function launch(t, command, args, { env, cwd = ROOT } = {}) {
  const unset = {
    PORT: "",
    HOST: "",
    HANDOFF: "",
    TLS_CERT: "",
    TLS_KEY: "",
    HANDOFF_LAB_DIR: `${ROOT}target/test-lab`,
    NODE_TEST_CONTEXT: undefined,
  };
  const child = spawn(command, args, { cwd, env: { ...process.env, ...unset, ...env } });
  t.after(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
      child.emit("output");
    });
  }
  const exit = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  async function printed(pattern) {
    for (;;) {
      const match = pattern.exec(output.stdout + output.stderr);
      if (match) return match;
      if (!Array.isArray(await Promise.race([once(child, "output"), exit]))) {
        throw new Error(`exited without printing ${pattern}: ${output.stdout}${output.stderr}`);
      }
    }
  }
  return { child, exit, output, printed };
}

export function runCli(t, args, env) {
  return launch(t, process.execPath, [`${ROOT}serve.js`, ...args], { env });
}

export async function listening(process) {
  const [url] = await process.printed(/https?:\/\/\S+\//);
  return { ...process, url, port: Number(new URL(url).port) };
}

/** Serves a fixture from the command line, in one of the harness's modes. */
export function serveFixture(t, name, mode, args = []) {
  const globals = process.env.TEST_GLOBALS === "node" ? ["--no-fast-globals"] : [];
  const http3 = mode.quic ? ["--http3"] : [];
  // Fixtures keep what a test asks about in memory, so its requests must all reach one thread.
  const threads = mode.threads ? [`--threads=${mode.threads}`, "--sticky=address"] : [];
  const { certFile, keyFile } = mode.secure ? testCertificate() : {};
  const env = { TEST_OPTIONS: JSON.stringify(mode.options), TLS_CERT: certFile, TLS_KEY: keyFile };
  return listening(
    runCli(t, [fixture(name), "--port", "0", ...globals, ...http3, ...threads, ...args], env),
  );
}
