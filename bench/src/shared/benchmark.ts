// What the benchmarks of the lab share: their common flags, their saved file and their report.
//
// Old files must stay readable: add only optional fields. To change what a field means, raise the
// benchmark's version and keep a reader for the old one.

import type { ParseArgsConfig } from "node:util";
import type { Section } from "handoff-figures/blocks";
import type { OutputFile } from "handoff-server/internal";
import { z } from "zod";
import { currentCommit } from "./checkout.js";
import { parseFlags, runCommand, UsageError } from "./command-line.js";
import { describeMachine, formatMachine, formatVersions, machineSchema } from "./machine.js";
import {
  jsonPathOf,
  openReport,
  openRun,
  pageOf,
  printoutOf,
  type Report,
  toHtml,
} from "./output.js";
import { readSaved } from "./saved-file.js";

const COMMON_FLAGS = {
  quick: { type: "boolean" },
  tables: { type: "boolean" },
  out: { type: "string" },
  report: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

const COMMON_HELP = `  --quick             a rough run, in under a minute
  --tables            print every table, and not only the answer
  --out FILE          where to save the JSON, with the HTML beside it (default: in traces/)
  --report FILE       measure nothing, and rebuild the report of a saved run
  -h, --help          show this`;

/** What every saved run records beside its data: when and where it ran, and whether it finished. */
export const headSchema = z.object({
  startedAt: z.string(),
  complete: z.boolean(),
  machine: machineSchema,
  versions: z.record(z.string(), z.string()),
  notes: z.array(z.string()),
});

export type Head = z.infer<typeof headSchema>;
type FlagList = NonNullable<ParseArgsConfig["options"]>;
/** The parsed values of a benchmark's own flags and of the common ones. */
export type Flags<Own extends FlagList> = ReturnType<typeof parseFlags<Own & typeof COMMON_FLAGS>>;

/** A run in progress. The benchmark adds to `head` and `data` in place as it measures. */
export interface Recording<Data> {
  head: Head;
  data: Data;
  /** Writes the run to its file. Call it often, so that a run that is stopped keeps what it has. */
  save(): void;
}

/**
 * The definition of one benchmark command, from which `runBenchmark` parses, measures and reports.
 */
export interface Benchmark<Own extends FlagList, Data> {
  /** The NAME in `bench:NAME`. */
  name: string;
  title: string;
  version: number;
  help: string;
  flags: Own;
  schema: z.ZodType<Data>;
  /** Does another job in the place of a run, if the flags ask for one, and says whether it did. */
  divert?(flags: Flags<Own>): Promise<boolean>;
  /** Takes the measurements. It must call `begin` once the flags are known to be good. */
  measure(flags: Flags<Own>, begin: (data: Data) => Recording<Data>): Promise<Recording<Data>>;
  report(data: Data, head: Head): Report;
  /** Returns why the command should fail even though it ran to its end, if it should. */
  problem(data: Data): string | undefined;
}

export function runBenchmark<const Own extends FlagList, Data>(
  benchmark: Benchmark<Own, Data>,
): Promise<void> {
  const { name, title, version, schema } = benchmark;
  const format = `handoff-${name}-benchmark`;
  return runCommand(`bench:${name}`, async () => {
    const flags = parseFlags(process.argv.slice(2), { ...benchmark.flags, ...COMMON_FLAGS });
    const { help, out, report, tables } = flags as Flags<Record<never, never>>;
    if (help) return console.log(`${benchmark.help}\n${COMMON_HELP}`);

    const show = (head: Head, data: Data, html: OutputFile): string => {
      const whole = withHead(benchmark.report(data, head), head);
      console.log(printoutOf(title, whole, tables));
      return html.save(toHtml(title, pageOf(title, whole)));
    };
    if (report !== undefined) {
      const given = process.argv.slice(2).map((arg) => arg.replace(/^--|=.*$/g, ""));
      const unused = Object.keys(benchmark.flags).find((flag) => given.includes(flag));
      if (unused) throw new UsageError(`--report measures nothing, so it takes no --${unused}`);
      const saved = readSaved(report, format, version, headSchema.extend({ data: schema }));
      return console.error(`Saved ${show(saved, saved.data, openReport(out ?? report, title))}`);
    }

    if (await benchmark.divert?.(flags)) return;

    const head = newHead();
    const path = jsonPathOf(out, name, head.startedAt);
    const [json, html] = [openRun(path, format), openReport(path, title)];
    const saveRun = (data: Data): string =>
      json.update(`${JSON.stringify({ format, version, ...head, data })}\n`);
    const recording = await benchmark.measure(flags, (data) => ({
      head,
      data,
      save: () => saveRun(data),
    }));
    head.complete = true;
    console.error(`Saved ${saveRun(recording.data)} and ${show(head, recording.data, html)}`);
    const problem = benchmark.problem(recording.data);
    if (problem !== undefined) throw new Error(problem);
  });
}

export function newHead(): Head {
  const commit = currentCommit();
  return {
    startedAt: new Date().toISOString(),
    complete: false,
    machine: describeMachine(),
    versions: { node: process.versions.node, ...(commit && { commit }) },
    notes: [],
  };
}

/** Adds when and where the run was taken. */
function withHead(report: Report, head: Head): Report {
  const stopped = head.complete ? [] : ["This run was stopped before its end."];
  return {
    ...report,
    subject: `${report.subject} ${describeHead(head)}`,
    answer: [...stopped, ...report.answer],
    sections: [...report.sections, setupSection(head)],
  };
}

export function describeHead({ startedAt, machine }: Head): string {
  return `Taken on ${startedAt.slice(0, 10)}, on ${machine.cpuCount} CPUs (${machine.cpuModel}).`;
}

function setupSection({ machine, versions, notes }: Head): Section {
  const list = [formatMachine(machine), formatVersions(versions), ...notes];
  return { section: "The machine and versions", blocks: [{ list }] };
}
