import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { inCheckout } from "../dist/shared/checkout.js";

/** Runs `bench:NAME`. `saved()` reads its JSON, and `rebuild()` prints its report from that. */
export function startBenchmark(t, name, flags, env = {}) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-bench-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const out = `${folder}/run.json`;
  const run = (args) => {
    const entry = inCheckout(`bench/dist/${name}-benchmark.js`);
    let child;
    const ended = new Promise((resolve) => {
      child = execFile(
        process.execPath,
        [entry, ...args, "--tables"],
        { env: { ...process.env, ...env } },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
    t.after(() => child.kill());
    return { child, ended };
  };
  return {
    ...run([...(Array.isArray(flags) ? flags : flags.split(" ")), "--out", out]),
    saved: () => JSON.parse(readFileSync(out, "utf8")),
    html: () => readFileSync(`${folder}/run.html`, "utf8"),
    rebuild: async () => (await run(["--report", out]).ended).stdout,
  };
}
