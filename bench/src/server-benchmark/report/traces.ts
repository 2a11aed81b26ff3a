// Reports where a request's time goes in each mode, under each kind of load.

import type { Block } from "handoff-figures/blocks";
import { stackedBars } from "handoff-figures/charts";
import { formatNumber, formatPercent } from "handoff-figures/format";
import { sum } from "handoff-figures/statistics";
import type { TracePass } from "../saved-run.js";

const CROSSINGS = ["to-js", "to-rust"];

const crossingUs = ({ stages }: TracePass): number =>
  sum(stages.filter(({ name }) => CROSSINGS.includes(name)).map(({ meanUs }) => meanUs));

export function traceBlocks(traces: TracePass[]): Block[] {
  const passes = [...new Set(traces.map(({ pass }) => pass))];
  const tables = passes.flatMap((pass): Block[] => {
    const rows = traces.filter((trace) => trace.pass === pass);
    const names = rows[0].stages.map(({ name }) => name);
    const parts = rows.flatMap(({ label, stages }) =>
      stages.map(({ name, meanUs }) => ({ label, part: name, value: meanUs })),
    );
    return [
      { heading: `Stages of a request: ${pass}`, level: 3 },
      {
        header: ["Mean µs", ...names, "Total", "Total p50", "Client's mean", "Wake-ups", "Batch"],
        rows: rows.map(({ label, stages, total, clientMeanUs, wakeupsPerRequest, batch }) => [
          label,
          ...[...stages, total].map(({ meanUs }) => formatNumber(meanUs, 1)),
          formatNumber(total.p50Us, 1),
          formatNumber(clientMeanUs, 1),
          formatNumber(wakeupsPerRequest.ofJs + wakeupsPerRequest.ofCore, 2),
          formatNumber(batch.p50),
        ]),
      },
      { caption: "Mean time in each stage", chart: stackedBars(parts, "µs") },
    ];
  });
  const sentences = traces
    .filter(({ pass }) => pass === passes[0])
    .flatMap((alone) => {
      const loaded = traces.find(
        ({ pass, label }) => pass === passes.at(-1) && label === alone.label,
      );
      if (loaded === undefined || loaded === alone) return [];
      const [cost, queued] = [crossingUs(alone), crossingUs(loaded)];
      const share = formatPercent(Math.max(0, 1 - cost / queued));
      return `In ${alone.label}, a lone request's two crossings take ${formatNumber(cost, 1)} µs. Saturated they take ${formatNumber(queued)} µs, so ${share} of that is waiting behind other requests.`;
    });
  const example = traces[0]?.file;
  const kept = `Each pass's whole trace is beside the run, such as ${example}. Open it in Perfetto, or with handoff --report.`;
  const source =
    "The native generator sent the load of every stage table, whichever one ran the races.";
  return traces.length === 0
    ? []
    : [...tables, { list: [source, ...sentences, ...(example ? [kept] : [])] }];
}
