// Profiles one target under load: clinic doctor and flame for JS, and perf for the whole process.

import { existsSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { assertNativeGeneratorBuilt, generateLoad } from "./generators/index.js";
import { doctorFinding, flameFinding, perfFinding } from "./profile/findings.js";
import { probeOwnApp } from "./server-benchmark/own-app.js";
import { OWN_APP_FLAGS, parseOwnApp, REQUESTS_HELP } from "./server-benchmark/own-requests.js";
import type { Scenario } from "./server-benchmark/scenario.js";
import { createScenario, SCENARIO_NAMES } from "./server-benchmark/scenarios.js";
import { type Server, startServer } from "./server-benchmark/server.js";
import { TARGET_NAMES, TARGETS } from "./server-benchmark/targets.js";
import { inCheckout } from "./shared/checkout.js";
import { Child, type Command, outputOf } from "./shared/child.js";
import {
  parseChoice,
  parseChoices,
  parseFlags,
  parseInteger,
  parseNumber,
  runCommand,
  UsageError,
} from "./shared/command-line.js";
import { generatorThreads, type Layout, pinnableCpus, separateLayout } from "./shared/layout.js";
import { briefly, openOutput, pathInTraces } from "./shared/output.js";

const TOOLS = ["doctor", "flame", "perf"] as const;
const CLINIC = "clinic@13.0.0";
/**
 * clinic has about a thousand dependencies, so it is installed here only when it is first needed.
 */
const CLINIC_FOLDER = inCheckout("target/clinic");
const TIMEOUT_SECONDS = 300;
const PERF_WARMUP_SECONDS = 5;

const HELP = `Usage: pnpm bench:profile [flags]

Profiles one server under load, on loopback. The first run installs ${CLINIC} into target/.

  --app FILE          your module's \`export default { fetch }\`, or your node:http app
${REQUESTS_HELP}

  --scenario NAME     without --app: any of bench:server's (hono)
  --target NAME       ${TARGET_NAMES.join(", ")} (inline)
  --connections N     (50, or a broadcast's subscribers)
  --seconds S         of load for each tool (8)
  --tools LIST        ${TOOLS.join(", ")} (all that can run)
  --out FOLDER        (traces/profile-TIME); one that is not empty gets a new folder inside it
  --help`;

interface Job {
  command: Command;
  scenario: Scenario;
  layout: Layout;
  connections: number;
  seconds: number;
  folder: string;
}

interface Outcome {
  finding: string;
  /** The name of the tool's report file, in the job's folder. */
  report: string;
}

await runCommand("bench:profile", async () => {
  const text = (fallback?: string) => ({ type: "string", default: fallback }) as const;
  const known = {
    ...OWN_APP_FLAGS,
    target: text("inline"),
    scenario: text(),
    connections: text(),
    seconds: text("8"),
    tools: text(TOOLS.join()),
    out: text(pathInTraces("profile", new Date().toISOString())),
    help: { type: "boolean", short: "h" },
  } as const;
  const flags = parseFlags(process.argv.slice(2), known);
  if (flags.help) return console.log(HELP);
  const { target, seconds, tools, out } = flags as Record<string, string>;
  const app = parseOwnApp(process.argv.slice(2), known);
  if (app && flags.scenario) throw new UsageError("choose one of --app and --scenario");
  const name = app?.file ?? flags.scenario ?? "hono";
  const chosen = TARGETS[parseChoice("target", target, TARGET_NAMES)];
  const scenario = app
    ? (await probeOwnApp(app)).scenario
    : createScenario(parseChoice("scenario", name, SCENARIO_NAMES));
  const connections = flags.connections ?? `${scenario.subscribers ?? 50}`;
  const launch = chosen.launch(scenario);
  if ("unable" in launch) throw new UsageError(`${target} cannot run ${name}: ${launch.unable}`);
  const amount = {
    connections: parseInteger("connections", connections, 1, 10_000),
    seconds: parseNumber("seconds", seconds, 0.5, 600),
  };
  const wanted = parseChoices("tools", tools, TOOLS);
  const probe = chosen.probe();
  if ("missing" in probe) throw new Error(`${target} is missing: ${probe.missing}`);
  assertNativeGeneratorBuilt();
  mkdirSync(out, { recursive: true });
  // perf and clinic overwrite files without asking, so they get an empty folder.
  const folder = readdirSync(out).length === 0 ? out : mkdtempSync(join(out, "profile-"));
  const layout = separateLayout(pinnableCpus());
  const job: Job = {
    command: launch.command,
    scenario,
    layout,
    ...amount,
    folder: resolve(folder),
  };

  let reports = 0;
  for (const tool of wanted) {
    const obstacle = obstacleTo(tool, job);
    console.error(obstacle ? `Skipping ${tool}: ${obstacle}` : `Running ${tool}`);
    if (obstacle) continue;
    const { finding, report } = tool === "perf" ? await runPerf(job) : await runClinic(tool, job);
    console.log(`${briefly([finding])}\n  ${join(folder, report)}`);
    reports++;
  }
  if (reports === 0) throw new Error("no tool could run");
});

/** Puts `before` and `after` around Node's own path, which may follow `env` and its variables. */
function aroundNode(command: Command, before: string[], after: string[]): Command {
  const wrap = (part: string) => (part === process.execPath ? [...before, part, ...after] : part);
  return command.flatMap(wrap) as Command;
}

function obstacleTo(tool: (typeof TOOLS)[number], { command }: Job): string | undefined {
  if (tool !== "perf")
    return command.includes(process.execPath) ? undefined : "clinic profiles only Node";
  if (outputOf(["perf", "--version"]) === undefined)
    return "it is not on PATH; install Debian's linux-perf";
  const mayRecord = outputOf(["perf", "stat", "-e", "cpu-clock", "true"]) !== undefined;
  return mayRecord ? undefined : "this user may not record; see kernel.perf_event_paranoid";
}

/**
 * Loads the server with the native generator. clinic's own load options wait for a Node listener,
 * and so would never start.
 */
async function load(
  { scenario, layout, connections }: Job,
  { origin, ca, exchange }: Server,
  seconds: number,
): Promise<void> {
  const { protocol, mixedIn, pipeline } = scenario;
  const threads = generatorThreads(layout);
  const all = {
    origin,
    ca,
    protocol,
    exchange,
    mixedIn,
    pipeline,
    connections,
    seconds,
    threads,
    spin: false,
    isBroadcast: scenario.subscribers !== undefined,
  };
  const { errors } = (await generateLoad("native", all, layout.generator, () => undefined)).result;
  if (Object.keys(errors).length > 0)
    throw new Error(`the load had errors: ${JSON.stringify(errors)}`);
}

async function runClinic(tool: "doctor" | "flame", job: Job): Promise<Outcome> {
  const clinic = join(CLINIC_FOLDER, "node_modules/clinic/bin.js");
  if (!existsSync(clinic)) {
    console.error(`Installing ${CLINIC}`);
    const quietly = [
      "--no-audit",
      "--no-fund",
      "--no-update-notifier",
      "--ignore-scripts",
      "--silent",
    ];
    await new Child("npm", [
      "npm",
      "install",
      "--prefix",
      CLINIC_FOLDER,
      ...quietly,
      CLINIC,
    ]).finished(TIMEOUT_SECONDS);
  }
  const wrapper = [process.execPath, clinic, tool, "--open=false", "--dest=.", "--"];
  const command = aroundNode(job.command, wrapper, []);
  const server = await startServer(command, job.layout, job.scenario, { cwd: job.folder });
  try {
    server.child.discardOutput();
    await load(job, server, job.seconds);
    // clinic loses its samples unless the server ends gracefully.
    server.child.signal("SIGINT");
    await server.child.finished(TIMEOUT_SECONDS);
  } finally {
    await server.child.stop();
  }
  const report = readdirSync(job.folder).find((file) => file.endsWith(`clinic-${tool}.html`));
  if (report === undefined) throw new Error(`clinic ${tool} wrote no report`);
  const name = report.replace(/\.html$/, "");
  const finding =
    tool === "doctor"
      ? doctorFinding(join(job.folder, report))
      : flameFinding(join(job.folder, name, `${name}-samples`));
  return { finding, report };
}

async function runPerf(job: Job): Promise<Outcome> {
  // These flags let perf name JS functions.
  const names = ["--perf-basic-prof", "--no-logfile-per-isolate", "--logfile=/dev/null"];
  const server = await startServer(aroundNode(job.command, [], names), job.layout, job.scenario);
  const data = join(job.folder, "perf.data");
  try {
    server.child.discardOutput();
    await load(job, server, PERF_WARMUP_SECONDS);
    const record = [
      "record",
      "-e",
      "cpu-clock",
      "-F",
      "4999",
      "-o",
      data,
      "-p",
      `${server.child.pid}`,
    ];
    const perf = new Child("perf", ["perf", ...record, "--", "sleep", `${job.seconds}`]);
    await Promise.all([
      load(job, server, job.seconds),
      perf.finished(job.seconds + TIMEOUT_SECONDS),
    ]);
  } finally {
    await server.child.stop();
  }
  const tables = ["comm,dso", "dso,symbol"].map((keys) =>
    outputOf([
      "perf",
      "report",
      "--stdio",
      "--quiet",
      "-i",
      data,
      "--sort",
      keys,
      "--percent-limit",
      "0.1",
      // perf pads every line to the length of the longest C++ name.
    ])?.replace(/[ -]+$/gm, ""),
  );
  if (tables.includes(undefined)) throw new Error(`perf cannot read ${data}`);
  const kind = { name: "a profile", pattern: /^By thread and library/ };
  openOutput(join(job.folder, "perf.txt"), kind).save(
    `By thread and library\n\n${tables[0]}\n\nBy function\n\n${tables[1]}\n`,
  );
  return { finding: perfFinding(`${tables[0]}`, `${tables[1]}`), report: "perf.txt" };
}
