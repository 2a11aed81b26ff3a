// Traces each mode apart from the timed rounds: on one connection, at a moderate rate, and
// saturated.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { formatNumber } from "handoff-figures/format";
import { TRACE_FILE } from "handoff-server/internal";
import { generateLoad } from "../generators/index.js";
import { decodeHistogram } from "../shared/latency.js";
import { openOutput } from "../shared/output.js";
import type { Progress } from "../shared/progress.js";
import type { Entrant, RacePlan } from "./race-plan.js";
import { type TracePass, traceSummarySchema } from "./saved-run.js";
import { startServer } from "./server.js";
import { loadFor } from "./turn.js";

const PASS_SECONDS = 0.5;
const MIN_REQUESTS = 12;
const SAVE_TIMEOUT_SECONDS = 30;

/** A race whose entrants are the modes to trace, with the settings that tracing adds. */
export interface TracePlan extends RacePlan {
  /** A rate in requests a second that leaves the slowest mode far from saturated. */
  moderateRate: number;
  /** Where the trace files are kept. */
  folder: string;
}

export async function runTraces(
  plan: TracePlan,
  warmupSeconds: number,
  progress: Progress,
): Promise<TracePass[]> {
  const folder = mkdtempSync(join(tmpdir(), "handoff-trace-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const traces: TracePass[] = [];
  for (const entrant of plan.entrants) {
    progress.step("traces", entrant.label);
    traces.push(...(await traceOne(plan, entrant, warmupSeconds, join(folder, "trace.json"))));
  }
  return traces;
}

async function traceOne(
  plan: TracePlan,
  entrant: Entrant,
  warmupSeconds: number,
  file: string,
): Promise<TracePass[]> {
  const { connections, moderateRate } = plan;
  const passes = [
    { name: "alone", pass: "one connection", connections: 1 },
    {
      name: "moderate",
      pass: `${formatNumber(moderateRate)} requests a second`,
      connections,
      rate: moderateRate,
    },
    { name: "saturated", pass: `saturated, ${connections} connections`, connections },
  ];
  const server = await startServer(
    [...entrant.command, "--trace", file],
    entrant.layout,
    plan.scenario,
  );
  const saveAndStartAfresh = async (): Promise<void> => {
    server.child.signal("SIGUSR2");
    while (!(await server.child.readLine(SAVE_TIMEOUT_SECONDS)).startsWith("Saved the trace"));
  };
  /** The trace covers what the client times, and not the burst with which its connections open. */
  const traceLoad = async (seconds: number, load: object) => {
    const all = { ...loadFor(plan, { entrant, server }, seconds), ...load };
    return (await generateLoad("native", all, entrant.layout.generator, saveAndStartAfresh)).result;
  };
  try {
    await traceLoad(warmupSeconds || PASS_SECONDS, {});
    const traces: TracePass[] = [];
    for (const { name, pass, ...load } of passes) {
      const { latencyNs } = await traceLoad(
        Math.max(PASS_SECONDS, MIN_REQUESTS / (load.rate ?? Number.POSITIVE_INFINITY)),
        load,
      );
      const text = readFileSync(file, "utf8");
      const summary = traceSummarySchema.parse(JSON.parse(text).otherData);
      const kept = openOutput(join(plan.folder, `${entrant.target}-${name}.json`), TRACE_FILE);
      // The saved run may be shared, so it holds only a relative path.
      const keptAs = join(basename(plan.folder), basename(kept.save(text)));
      const clientMeanUs = Math.round(decodeHistogram(latencyNs).mean / 100) / 10;
      traces.push({ pass, label: entrant.label, clientMeanUs, file: keptAs, ...summary });
    }
    return traces;
  } finally {
    await server.child.stop();
  }
}
