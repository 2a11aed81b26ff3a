import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { standingOf } from "handoff-figures/statistics";
import { parseHTML } from "linkedom";
import { parseOptions } from "../dist/server-benchmark/options.js";
import { planRaces } from "../dist/server-benchmark/plan.js";
import { rateInOwnLayout, rateWithCoresToSpare } from "../dist/server-benchmark/prediction.js";
import { answerOf } from "../dist/server-benchmark/report/answer.js";
import { comparisonBlocks, regressionOf } from "../dist/server-benchmark/report/comparison.js";
import { recommendation } from "../dist/server-benchmark/report/findings.js";
import { reportOf, runBlocks } from "../dist/server-benchmark/report/index.js";
import { readRun } from "../dist/server-benchmark/saved-run.js";
import { compare, summarise } from "../dist/server-benchmark/summary.js";
import { inCheckout } from "../dist/shared/checkout.js";
import { pageOf, toHtml, toMarkdown, toSvg } from "../dist/shared/output.js";
import { seededShuffle } from "../dist/shared/shuffle.js";
import { summaryOf } from "../dist/summary/report.js";

const pageBlocks = (...args) => pageOf("Title", reportOf(...args));
const formatRun = (...args) => toMarkdown(runBlocks(...args));

// Its figures are invented, to make the arithmetic plain. It must stay readable as it is.
const run = readRun(fileURLToPath(new URL("saved-run-v1.json", import.meta.url)));

test("a version 1 file gives its figures, ratios, marks and gaps", () => {
  const report = formatRun(run, "bun").replace(/ +/g, " ");
  for (const expected of [
    "| ring † | 100,000 | 100 | 100 | 100 | 3 | 64 | 5.0 | 2.0 | 3.0 | 50% / 99% |",
    "| ring † | 2.00 (2.00–2.00) | 0.25 (0.25–0.25) |",
    "| Bun | 50,000 | 100 | 100 | 100 | 0 | 32 | 20.0 | 20.0 | 0.0 | 100% / 60% |",
    "Errors of ring: 3 timeout.",
    "Missing: deno",
    "node:http failed in warm-up.",
  ]) {
    assert.ok(report.includes(expected), `${expected}\nis not in\n${report}`);
  }
});

/** A race whose rows have these rates, round by round. */
function raceOf(ratesByTarget) {
  const [race] = run.races;
  const bun = race.rows.find(({ target }) => target === "bun");
  const rows = Object.entries(ratesByTarget).map(([target, rates]) => {
    const rounds = rates.map((requests) => ({ ...bun.rounds[0], requests, seconds: 1 }));
    return { ...bun, target, label: target, rounds };
  });
  return { ...race, rows };
}

test("an interval covers how processes differ, and enough of them find a loss of 5%", () => {
  const shuffle = seededShuffle(7);
  const luck = (spread) => 1 + spread * shuffle([-1, -0.5, 0, 0, 0.5, 1])[0];
  const rowOf = (speed, processes) => ({
    rounds: Array.from({ length: processes }, (_, heat) => [heat, speed * luck(0.06)]).flatMap(
      ([heat, rate]) => [0, 1, 2].map(() => ({ heat, requests: rate * luck(0.01), seconds: 1 })),
    ),
  });
  const count = (speed, processes, standings) =>
    Array.from({ length: 200 }, () =>
      standingOf(compare("rate", rowOf(speed, processes), rowOf(1, processes))),
    ).filter((standing) => standings.includes(standing)).length;
  assert.ok(count(1, 1, ["above", "below"]) > 100);
  assert.ok(count(1, 3, ["above", "below"]) < 20);
  assert.ok(count(1, 24, ["tie"]) > 180);
  assert.ok(count(0.95, 24, ["below"]) > 180);
});

test("a ratio in an answer says so if the generator held back either side", () => {
  const [race] = run.races;
  const [heldBack, free] = ["ring", "bun"].map((name) =>
    race.rows.find(({ target }) => target === name),
  );
  const answerFor = (first, second) => {
    const rows = [
      { ...first, target: "inline", label: "inline" },
      { ...second, target: "traced", label: "traced" },
    ].map((row) => ({ ...row, rounds: row.rounds.map((round) => ({ ...round, errors: {} })) }));
    return answerOf({ ...run, races: [{ ...race, rows }] }, "inline").join(" ");
  };
  assert.match(answerFor(free, heldBack), /traced has 2\.00 .*, but the generator was the limit\./);
  assert.match(answerFor(heldBack, free), /traced has 0\.50 .*, but the generator was the limit\./);
  assert.match(answerFor(free, free), /traced has 1\.00 \(1\.00–1\.00\)\./);
});

test("where autocannon was the limit, the conclusion ranks CPU time and says so", () => {
  const alone = { ...run, races: [{ ...structuredClone(run.races[0]), generator: "autocannon" }] };
  for (const round of alone.races[0].rows[0].rounds) round.errors = {};
  const { answer, chart } = reportOf(alone, "bun");
  assert.match(
    answer.at(-1),
    /autocannon was the limit, so rates cannot rank .*: ring 5\.0 and Bun 20\.0\. .* ring's is 0\.25/,
  );
  assert.match(chart.caption, /CPU time/);
  const ticks = [...toSvg(chart.chart).matchAll(/>([\d.]+K?)</g)].map(([, text]) => Number(text));
  assert.ok(ticks.length > 2 && ticks.every((tick) => tick < 100), `the axis is in µs: ${ticks}`);
});

test("the sentences and the recommendation follow the data", () => {
  const clear = raceOf({ ring: [200, 210, 190], inline: [100, 104, 96], bun: [400, 410, 390] });
  assert.match(recommendation(clear), /^Use --handoff ring/);
  const report = formatRun({ ...run, races: [clear] }, "bun");
  assert.match(
    report,
    /fastest mode is ring, with 2\.00 .*\n- The ring mode loses to bun, at 0\.50/,
  );
  const close = raceOf({ ring: [200, 210, 190], inline: [205, 200, 196], channel: [9, 10, 9] });
  assert.match(recommendation(close), /cannot tell (ring and inline|inline and ring) apart/);
  const tie = raceOf({ ring: [200, 201, 199], inline: [201, 200, 200] });
  assert.equal(recommendation(tie), "It is a tie between inline and ring.");
  clear.rows[0].rounds[0].errors = { status: 1 };
  assert.doesNotMatch(recommendation(clear), /ring/);
});

test("a comparison names what got slower, and allows for the machine by the floor", () => {
  const around = (rate) => [rate, 1.02 * rate, 0.98 * rate];
  const of = (ring, bun, floor) => {
    const rates = { ring: around(ring), bun: around(bun), floor: [floor, floor, floor] };
    const race = raceOf(rates);
    race.rows[2].runsJs = false;
    return { ...run, races: [race] };
  };
  const before = of(32_000, 30_000, 100_000);
  for (const [after, sentence, fails] of [
    [of(1100, 1000, 100_000), /ring \(to 0\.03\) and bun \(to 0\.03\)\. Every peer did too/, true],
    [of(16_000, 30_000, 100_000), /ring \(to 0\.50\)\. No peer did/, true],
    [of(16_000, 15_000, 50_000), /Nothing is clearly slower/, false],
    [of(30_000, 30_000, 100_000), /Nothing is clearly slower/, false],
  ]) {
    assert.match(toMarkdown(comparisonBlocks(after, before)), sentence);
    assert.equal(regressionOf(after, before, 0.8) !== undefined, fails);
  }
  assert.match(regressionOf({ ...run, races: [] }, before, 0.8), /nothing was compared/);
});

test("a server that lost its core is told from one that waits", () => {
  const limitWith = (serverIdleNs) => {
    const race = raceOf({ ring: [100, 100] });
    const serverCpuNs = { js: 5e8, rest: 0, busiestThread: 5e8 };
    for (const round of race.rows[0].rounds)
      Object.assign(round, { serverCpuNs, serverIdleNs, generatorCpuNs: 0 });
    return formatRun({ ...run, races: [race] }, "ring");
  };
  assert.match(limitWith(0), /The limit for ring: a busy machine/);
  assert.match(limitWith(4.9e8), /The limit for ring: waiting/);
});

test("the sweep says where a second thread pays, and predicts from each thread's CPU", () => {
  const raceAt = (handlerUs, inline, ring) => {
    const race = raceOf({ inline: [inline, inline + 1], ring: [ring, ring + 1] });
    for (const [index, row] of race.rows.entries()) {
      row.layout = { server: [0], io: index ? [1] : [], generator: [1] };
      for (const round of row.rounds) {
        const [js, io] = (index ? [handlerUs, 10] : [handlerUs + 10, 0]).map(
          (us) => us * 1000 * round.requests,
        );
        Object.assign(round, {
          serverCpuNs: { js, io, rest: io, busiestThread: js },
          generatorCpuNs: 15_000 * round.requests,
        });
      }
    }
    return { ...race, handlerUs, tls: false };
  };
  const races = [
    raceAt(5, 66_000, 40_000),
    raceAt(20, 33_000, 40_000),
    raceAt(40, 20_000, 25_000),
    raceAt(500, 1960, 2000),
  ];
  assert.match(
    formatRun({ ...run, races }, "bun"),
    /pays for handlers of 20 to 40 µs\. The most was 1\.25 /,
  );
  const ring = races[1].rows[1];
  assert.deepEqual(
    [rateWithCoresToSpare(ring), rateInOwnLayout(ring)].map(Math.round),
    [50_000, 40_000],
  );
});

test("the HTML has its charts, loads nothing, and keeps a saved run's text as text", () => {
  const hostile = '<img src=x onerror="alert(1)">&lt;';
  const race = { ...raceOf({ ring: [2, 3], bun: [3, 3] }), description: hostile };
  race.rows[0].label = hostile;
  const page = { ...run, notes: [hostile], races: [race, { ...race, connections: 100 }] };
  const { document } = parseHTML(toHtml("Title", pageBlocks(page, "bun")));
  assert.equal(document.querySelectorAll("img, script, link, [src], [onerror]").length, 0);
  assert.ok([...document.querySelectorAll("td")].some((cell) => cell.textContent === hostile));
  const captions = [...document.querySelectorAll("figcaption")]
    .map((each) => each.textContent)
    .join();
  assert.match(captions, /Scaling by connections.*Rate.*Latency.*CPU by thread/);
});

test("a page opens with its answer and one chart, whose figures and colours are the tables'", () => {
  const noisy = raceOf({ inline: [1000, 9000], bun: [2000, 2001] });
  const clear = {
    ...raceOf({ bun: [200, 210, 190], inline: [100, 104, 96] }),
    description: "a loss",
  };
  const { document } = parseHTML(
    toHtml("Title", pageBlocks({ ...run, races: [noisy, clear] }, "bun")),
  );
  const all = (selector) => [...document.querySelectorAll(selector)];
  assert.deepEqual(
    all("main > :not(details)").map((it) => it.localName),
    ["h1", "p", "ul", "figure", "h2"],
  );
  assert.equal(all("details[open]").length, 0);
  assert.match(
    all("main > ul")[0].textContent,
    /behind in 1: a loss \(0\.50×\)\. In 1 this run cannot tell/,
  );

  const charts = all('details .for-wide svg[aria-label="requests a second"]');
  assert.ok(all("td").some((cell) => cell.textContent === "5,000"));
  assert.match(charts[0].textContent, /5,000/);
  assert.equal(
    charts[0].querySelectorAll(".cut path[marker-end], .cut[marker-end] path").length,
    1,
  );
  const [first, second] = charts.map((chart) =>
    [...chart.querySelectorAll("rect")].map((bar) => bar.getAttribute("fill")),
  );
  assert.deepEqual(first, second.toReversed());
  assert.notEqual(...first);
});

test("the summary names a limit and a gain for each kind of transfer", () => {
  const saved = JSON.parse(readFileSync(inCheckout("traces/reference/browser.json"), "utf8"));
  const races = Object.entries({ wire: [90, 95], core: [40, 45], handoff: [40, 90] }).map(
    ([description, [inline, ceiling]]) => {
      const rates = { inline, ceiling, floor: 100, ring: 1.5 * inline };
      const entries = Object.entries(rates).map(([target, rate]) => [target, [rate, rate]]);
      return { ...raceOf(Object.fromEntries(entries)), description };
    },
  );
  const { sections } = summaryOf({ ...run, races }, saved, saved.data);
  const [browsers, , requests] = sections.map(({ blocks }) => blocks[0].rows);
  assert.equal(browsers[0][1], "the browser");
  assert.deepEqual(
    requests.map((row) => row[1]),
    ["the wire (loopback)", "the Rust core", "the handoff to JS, with the handler"],
  );
  assert.deepEqual(requests[0].slice(4), ["ring", "1.50 (1.50–1.50)"]);
});

test("the reference run still opens", () => {
  const reference = readRun(inCheckout("traces/reference/server.json"));
  assert.match(formatRun(reference, "bun"), /### plain text: 50 connections/);
});

test("a race that no target or generator can run is named, and not planned", () => {
  const flags = "--scenarios tls,http2,stream --generators native,autocannon";
  const { races, notes } = planRaces(parseOptions(flags.split(" ")), ["ceiling"], [0, 1]);
  assert.deepEqual(
    races.map(({ name, generator }) => `${name} ${generator}`),
    ["tls native", "tls autocannon", "http2 native"],
  );
  assert.deepEqual(notes, ["Left out: autocannon cannot send http2; ceiling cannot run stream."]);
});

test("server CPU that was not measured is not shown as zero", () => {
  const [row] = run.races[0].rows;
  const rounds = row.rounds.map((round) => ({ ...round, serverCpuNs: undefined }));
  assert.deepEqual(summarise({ ...row, rounds }).cpuUs, { total: NaN, js: NaN, rest: NaN });
});

test("layouts follow the number of cores", () => {
  const layouts = (cpus) => {
    const { races } = planRaces(parseOptions([]), ["ring"], cpus);
    return [races[0].entrants[0].layout, races.at(-1).entrants[1].layout];
  };
  assert.deepEqual(layouts([0, 1]), [
    { server: [0], io: [], generator: [1] },
    { server: [0], io: [1], generator: [1] },
  ]);
  assert.deepEqual(layouts([0, 2, 4, 6]), [
    { server: [0, 2], io: [], generator: [4, 6] },
    { server: [0], io: [2], generator: [4, 6] },
  ]);
  assert.deepEqual(layouts([])[0], { server: [], io: [], generator: [] });
});

test("nothing is said to beat a row that the generator held back", () => {
  const race = raceOf({ ring: [200, 210, 190], inline: [100, 104, 96], bun: [50, 52, 48] });
  assert.match(formatRun({ ...run, races: [race] }, "bun"), /ring mode beats bun/);
  const [heldBack] = run.races[0].rows.find(({ target }) => target === "ring").rounds;
  for (const row of race.rows.slice(1)) {
    row.rounds = row.rounds.map(({ requests }) => ({ ...heldBack, requests, errors: {} }));
  }
  const report = formatRun({ ...run, races: [race] }, "bun");
  assert.match(
    report,
    /cannot tell which of ring and inline leads\.\n.* cannot rank ring and bun\./,
  );
});

test("a label with a comma stays one entry in a list", () => {
  const race = raceOf({ ring: [2, 3], ceiling: [3, 3] });
  race.rows[0].label = "ring, split";
  race.rows[1].label = "ceiling (hyper, no JS)";
  const report = formatRun({ ...run, races: [race] }, "ring");
  assert.ok(report.includes("The limit for ring (split) and ceiling (hyper, no JS):"), report);
});
