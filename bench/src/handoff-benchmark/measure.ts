// Runs the rounds of `bench:handoff` for each size, load and layout. In a round, each way of
// sending gets a fresh process, a warm-up and a timed turn.

import { INLINE_LIMIT } from "handoff-pipe";
import type { Recording } from "../shared/benchmark.js";
import { inCheckout } from "../shared/checkout.js";
import { Child, outputOf } from "../shared/child.js";
import { failureOf } from "../shared/command-line.js";
import { pinnableCpus, pinned } from "../shared/layout.js";
import { Progress } from "../shared/progress.js";
import { seededShuffle } from "../shared/shuffle.js";
import type { Options } from "./options.js";
import type { Data, Figures, Run, Way } from "./saved-run.js";

const TIMEOUT_SECONDS = 60;
const WARM_UP_TURNS = 3;
/**
 * A saturating load keeps as many messages in flight as fit in `MAX_BYTES`, within these limits.
 */
const [MAX_IN_FLIGHT, MAX_BYTES, MIN_IN_FLIGHT] = [256, 256 * 1024, 4];

type Heat = Pick<Run, "layout" | "bytes" | "inFlight" | "touches">;

export async function measureAll(options: Options, recording: Recording<Data>): Promise<void> {
  const { ways, rounds, seconds } = options;
  const cpus = pinnableCpus();
  if (cpus.length < 2)
    recording.head.notes.push("Nothing was pinned: that needs Linux, taskset and two cores.");
  const heats = heatsOf(options, cpus.length >= 2);
  const [progress, shuffle] = [new Progress(heats.length * rounds), seededShuffle(options.seed)];
  for (const heat of heats) {
    const running = new Set(ways.filter((way) => heat.touches || way !== "in-place"));
    for (let round = 0; round < rounds; round++) {
      progress.step(`${heat.bytes} B × ${heat.inFlight}, ${heat.layout}`, `round ${round + 1}`);
      const runners = new Map<Way, Child>();
      const attempt = (way: Way, work: () => Promise<unknown>): Promise<unknown> =>
        work().catch((error) => {
          recording.data.runs.push({ round, way, ...heat, failure: failureOf(error) });
          running.delete(way);
        });
      for (const way of shuffle([...running])) {
        const child = startRunner(way, heat, cpus);
        runners.set(way, child);
        await attempt(way, () => warmUp(child, heat, cpus, WARM_UP_TURNS * seconds));
      }
      for (const [way, child] of shuffle([...runners]).filter(([way]) => running.has(way))) {
        await attempt(way, async () =>
          recording.data.runs.push({ round, way, ...heat, figures: await turn(child, seconds) }),
        );
      }
      await Promise.all([...runners.values()].map((child) => child.stop()));
    }
    recording.save();
  }
  progress.clear();
}

function heatsOf({ layouts, loads, sizes }: Options, canPin: boolean): Heat[] {
  const saturating = (bytes: number): number =>
    Math.max(MIN_IN_FLIGHT, Math.min(MAX_IN_FLIGHT, Math.floor(MAX_BYTES / bytes)));
  return (canPin ? layouts : ["unpinned" as const]).flatMap((layout) =>
    loads.flatMap((load) =>
      // A message within `INLINE_LIMIT` is copied through the ring, however it was written.
      sizes
        .filter((bytes) => load !== "touched" || bytes > INLINE_LIMIT)
        .map((bytes) => ({
          layout,
          bytes,
          inFlight: load === "single" ? 1 : saturating(bytes),
          touches: load === "touched" || undefined,
        })),
    ),
  );
}

function startRunner(way: Way, { layout, bytes, inFlight, touches }: Heat, cpus: number[]): Child {
  const script = inCheckout("bench/dist/handoff-benchmark/runner.js");
  const where = layout === "unpinned" ? [] : [cpus[1]];
  const work = [`${bytes}`, `${inFlight}`, touches ? "touches" : "echoes"];
  return new Child(way, pinned(where, [process.execPath, script, way, ...work]));
}

async function warmUp(child: Child, heat: Heat, cpus: number[], seconds: number): Promise<void> {
  // The process's other threads exist after the first message, and stay on their core when the JS
  // thread is moved.
  await turn(child, 0);
  const move = (): unknown => outputOf(["taskset", "-p", "-c", `${cpus[0]}`, `${child.pid}`]);
  if (heat.layout === "two" && move() === undefined)
    throw new Error("taskset could not move the JS thread");
  await turn(child, seconds);
}

async function turn(child: Child, seconds: number): Promise<Figures> {
  child.writeLine(`${seconds}`);
  return JSON.parse(await child.readLine(seconds + TIMEOUT_SECONDS));
}
