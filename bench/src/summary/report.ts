// Builds the report of `bench:summary` from a server run and a browser run.

import type { Section } from "handoff-figures/blocks";
import { stackedBars } from "handoff-figures/charts";
import { groupBy, matching } from "handoff-figures/collections";
import { formatInterval, formatRatio, listOf, plural } from "handoff-figures/format";
import { standingOf } from "handoff-figures/statistics";
import { CLEARLY_SLOWER } from "handoff-figures/verdict";
import { mainModeOf } from "../browser-benchmark/answer.js";
import type { Data } from "../browser-benchmark/saved-run.js";
import { mainMode } from "../server-benchmark/report/overview.js";
import { sweepSentences } from "../server-benchmark/report/sweep.js";
import type { Run } from "../server-benchmark/saved-run.js";
import { describeHead, type Head } from "../shared/benchmark.js";
import type { Report } from "../shared/output.js";
import { bulkKinds, type Kind, requestKinds, UNKNOWN } from "./kinds.js";

const TERMS = [
  "The wire is the network, which on loopback is the kernel's TCP code. The core is the server's Rust. The handoff carries each request from there to JS and back, and a mode is one way to do that. The handler's own JS counts with it.",
  `Going from the client inwards, the limit is the first part that leaves under ${CLEARLY_SLOWER} of the rate that there is without it.`,
  "The gain is the best other mode's rate as a ratio of the measured mode's, with a 95% interval. The best of several flatters a little. For a browser it is over all strategies.",
];

interface Family {
  title: string;
  mode: string | undefined;
  kinds: Kind[];
}

export function summaryOf(server: Run, head: Head, data: Data): Report {
  const { browsers, native } = bulkKinds(data, head.machine.cpuCount);
  const families: Family[] = [
    {
      title: "Large transfers by a browser's best strategy",
      mode: mainModeOf(data),
      kinds: browsers,
    },
    { title: "Large transfers by a native client", mode: mainModeOf(data), kinds: native },
    { title: "Many requests at once", mode: mainMode(server), kinds: requestKinds(server) },
  ].filter(({ kinds }) => kinds.length > 0);
  const counts = families.flatMap(({ title, kinds }) =>
    byLimit(kinds).map((alike) => ({ label: title, part: alike[0].limit, value: alike.length })),
  );
  return {
    subject: `What limits each kind of transfer with Handoff, an HTTP server for Node whose core is Rust. A mode is a way to hand requests from that core to JS. Server run: ${describeHead(server)} Browser run: ${describeHead(head)}`,
    answer: [...families.map(describe), ...sweepSentences(server.races).slice(0, 1)],
    chart: {
      caption: "How many kinds of transfer each part limits",
      chart: stackedBars(counts, "kinds of transfer"),
    },
    sections: [
      ...families.map(sectionOf),
      { section: "Terms and method", blocks: [{ list: TERMS }] },
    ],
  };
}

function byLimit(kinds: Kind[]): Kind[][] {
  return groupBy(kinds, ({ limit }) => limit).sort((a, b) => b.length - a.length);
}

function describe({ title, mode, kinds }: Family): string {
  const noisy = matching(kinds, { limit: UNKNOWN }).length;
  const limits = byLimit(kinds.filter(({ limit }) => limit !== UNKNOWN)).map(
    (alike) => `${alike[0].limit} in ${alike.length}`,
  );
  const gains = kinds
    .flatMap(({ name, gain }) =>
      gain && standingOf(gain.ratio) === "above" ? { name, ...gain } : [],
    )
    .sort((a, b) => b.ratio.estimate - a.ratio.estimate);
  const [best] = gains;
  const otherwise = kinds.some(({ gain }) => gain)
    ? `No other mode is clearly faster than ${mode}.`
    : `Only ${mode} mode was run.`;
  const gain = best
    ? `Another mode beat ${mode} in ${gains.length}, at best ${best.mode} for ${best.name}, with ${formatInterval(best.ratio)} times the rate.`
    : otherwise;
  return `${title}: of ${plural(kinds.length, "kind")}, the limit is ${listOf(limits) || "known in none"}.${noisy > 0 ? ` In ${noisy} the run is too noisy to tell.` : ""} ${gain}`;
}

function sectionOf({ title, mode, kinds }: Family): Section {
  const header = [
    "Transfer",
    "Limit",
    `Rate, in ${mode} mode`,
    "Evidence",
    "Best other mode",
    "Its gain",
  ];
  const rows = kinds.map(({ name, limit, rate, evidence, gain }) => [
    ...[name, limit, rate, evidence],
    ...(gain ? [gain.mode, formatRatio(gain.ratio)] : ["", ""]),
  ]);
  return { section: title, blocks: [{ header, rows, textColumns: [0, 1, 3, 4] }] };
}
