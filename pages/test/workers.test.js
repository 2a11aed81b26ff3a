import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { loadPage, runEnded, startRun, submit } from "../../bench/dist/shared/tab.js";
import { TEST_NAMES, TESTS } from "../dist/workers/tests.js";
import { chooseFile, inEveryBrowser, labFor, savedBy, textOf, untilText } from "./support.js";

const SMALL = {
  payloadSize: 1001,
  breadth: 3,
  depth: 2,
  floatAmount: 20,
  messages: 7,
  runs: 6,
  pauseMs: 0,
};

const planOf = (...entries) => JSON.stringify(entries.map((entry) => ({ ...SMALL, ...entry })));
const runPlan = (page, ...entries) => submit(page, { plan: planOf(...entries) }, "run-plan");
const pooled = (results) => results.filter(({ worker }) => worker === 0);

async function serverFor(t, handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

inEveryBrowser("the Workers page", (_, open) => {
  const workersPage = async (t, query = "") => {
    const lab = await labFor(t);
    return { lab, page: await open(t, `${lab.origins.plain}/workers${query}`) };
  };

  test("every test runs", async (t) => {
    const { page } = await workersPage(t);
    const varied = (test, index) => ({
      test,
      workerAmount: 2,
      randomKeys: index % 2 === 0,
      workerRandomDispatch: index % 3 === 0,
    });
    const { status, results } = await runPlan(page, ...TEST_NAMES.map(varied));
    assert.deepEqual(
      pooled(results).map(({ test, outcome, reason }) => [test, reason ?? outcome]),
      TEST_NAMES.map((name) => [name, "ok"]),
    );
    assert.deepEqual([status, results.length], ["Done.", 3 * TEST_NAMES.length]);
    for (const result of results) {
      const { medianMs, p95Ms, p99Ms, totalMedianMs, toMs, fromMs, timerStepMs, offsetErrorMs } =
        result;
      const slack = 2 * timerStepMs + offsetErrorMs;
      assert.ok(
        medianMs <= p95Ms && p95Ms <= p99Ms && medianMs <= totalMedianMs + 1e-4,
        JSON.stringify(result),
      );
      assert.ok(toMs > -slack && fromMs > -slack, JSON.stringify(result));
    }
  });

  test("a corrupted payload fails its check, and the plan goes on", async (t) => {
    const { page } = await workersPage(t);
    await page.evaluate(() => {
      const spoil = (value) => {
        const holder = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
        const key = Object.keys(holder).at(-1);
        if (typeof holder[key] === "object") spoil(holder[key]);
        else holder[key] ^= 1;
      };
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, transfer) {
        if (message) spoil(message);
        postMessage.call(this, message, transfer);
      };
      // And on the way back, out of shared memory.
      const { slice } = Uint8Array.prototype;
      Uint8Array.prototype.slice = function (...range) {
        const copy = slice.apply(this, range);
        if (this.buffer instanceof SharedArrayBuffer && copy.length > 0) spoil(copy);
        return copy;
      };
    });
    const { results } = await runPlan(page, ...TEST_NAMES.map((test) => ({ test })));
    assert.equal(results.length, TEST_NAMES.length);
    for (const { test, outcome, reason, medianMs } of results) {
      const { payload, transport } = TESTS[test];
      if (payload.family === "none") {
        assert.equal(outcome, "ok", test);
        continue;
      }
      const receiver = transport.needs.length > 0 ? "page" : "worker";
      assert.deepEqual(
        [test, reason, medianMs],
        [test, `The payload that the ${receiver} got in run 1 failed its check`, undefined],
      );
    }
  });

  test("the worker's own work is not in the round trip", async (t) => {
    const { page } = await workersPage(t);
    const tests = [
      "postMessageBlobCopy",
      "atomicsBinaryObject",
      "signalledBlob",
      "ringStream",
      "postMessageSpeed",
    ];
    const started = performance.now();
    const { results } = await runPlan(
      page,
      ...tests.map((test) => ({ test, workMs: 100, warmupRuns: 0 })),
    );
    assert.ok(performance.now() - started > tests.length * SMALL.runs * 100, "the work was done");
    assert.equal(results.length, tests.length);
    for (const { test, totalMedianMs, messages } of results)
      assert.ok(totalMedianMs * messages < 90, test);
  });

  test("a link runs a plan, whose files go to the lab's folder", async (t) => {
    const entry = {
      test: "atomicsBlob",
      workerAmount: 2,
      repeats: 1,
      randomDispatchOrder: true,
      csvEndpoint: "/lab/results/",
    };
    const { page, lab } = await workersPage(t, `?testconfig=${encodeURIComponent(planOf(entry))}`);
    await untilText(page, "#status", /^Done\.$/);
    const { name, text } = await savedBy(page, "#raw-csv");
    const folder = `${lab.folder}/results`;
    assert.equal(readFileSync(`${folder}/${name}`, "utf8"), text);
    const [header, ...rows] = text.trim().split("\r\n");
    assert.match(header, /^Test Repeat;Worker ID;Run ID;Roundtrip;to Worker;from Worker;/);
    assert.equal(rows.length, 2 * 2 * SMALL.runs);
    assert.match(await textOf(page, "#detail"), /12 runs for each worker.*All.*Round trip by run/s);

    const summary = readdirSync(folder).find(
      (file) => file === name.replace(".csv", "-summary.csv"),
    );
    const { results } = await submit(page, { plan: "" }, "run-plan");
    await chooseFile(page, "#results [type=file]", {
      name: summary,
      text: readFileSync(`${folder}/${summary}`, "utf8"),
    });
    assert.deepEqual(new Set((await runEnded(page)).results), new Set(results));
  });

  test("nothing goes to another origin without consent", async (t) => {
    const received = [];
    const other = await serverFor(t, ({ method, url }, response) => {
      received.push(`${method} ${url}`);
      response.writeHead(200, {
        "access-control-allow-origin": "*",
        "access-control-allow-methods": "PUT",
        "access-control-allow-headers": "*",
      });
      response.end(planOf({ test: "postMessageLatency" }));
    });
    const { page } = await workersPage(t);
    const base = page.url();
    const visit = async (query, agrees, ending) => {
      page.once("dialog", (dialog) =>
        agrees && dialog.message().includes(other) ? dialog.accept() : dialog.dismiss(),
      );
      await loadPage(page, `${base}?${new URLSearchParams(query)}`);
      await untilText(page, "#status", ending);
      return received.splice(0).filter((line) => !line.startsWith("OPTIONS"));
    };
    const testconfig = planOf({
      test: "postMessageLatency",
      csvEndpoint: `${other.replace("http:", "")}/a.csv`,
    });
    assert.deepEqual(await visit({ testconfig }, false, /Some results were not sent/), []);
    assert.match(await textOf(page, "#undelivered"), /not sent, and are kept here/);
    assert.deepEqual(
      await visit({ testplan: other }, false, /not run: it is on another origin/),
      [],
    );
    assert.deepEqual(await visit({ testconfig }, true, /^Done\.$/), [
      "PUT /a.csv",
      "PUT /a-summary.csv",
    ]);
    assert.deepEqual(await visit({ testplan: other }, true, /^Done\.$/), ["GET /"]);
  });

  test("without isolation it says why shared memory is missing, and runs the rest", async (t) => {
    const lab = await labFor(t);
    const proxy = await serverFor(t, ({ url }, response) => {
      const forward = (answer) => {
        const { "cross-origin-opener-policy": _, ...headers } = answer.headers;
        answer.pipe(response.writeHead(answer.statusCode, headers));
      };
      request(lab.origins.plain + url, forward)
        .on("error", () => response.destroy())
        .end();
    });
    const page = await open(t, `${proxy}/workers`);
    assert.match(await textOf(page, "#lack"), /needs cross-origin isolation/);
    const { results } = await runPlan(
      page,
      { test: "signalledBlob" },
      { test: "postMessageBlobCopy" },
    );
    assert.deepEqual(results.map(({ outcome }) => outcome).sort(), ["ok", "unsupported"]);
  });

  test("the form runs one test, a wrong plan is named, and a long one can be cancelled", async (t) => {
    const { page } = await workersPage(t);
    const [one] = (
      await submit(page, {
        test: "postMessageFloatObject",
        floatAmount: 5,
        randomKeys: "yes",
        workerAmount: 1,
        runs: 3,
      })
    ).results;
    assert.deepEqual([one.bytes, one.keys, one.runs, one.outcome], [40, "random", 3, "ok"]);
    await chooseFile(page, "#form [type=file]", {
      name: "p.json",
      text: `\uFEFF${planOf({ test: "atomicsBlob" }, { test: "atomicsBlob", runs: 0 })}`,
    });
    assert.match(await textOf(page, "#status"), /^p.json: Entry 2, runs/);
    await startRun(
      page,
      { plan: planOf({ test: "atomicsLatency", runs: 100_000, workMs: 10 }) },
      "run-plan",
    );
    await untilText(page, "#status", /1 of 1/);
    await page.click("#cancel");
    assert.deepEqual(await runEnded(page), {
      status: "Cancelled. This run had no result yet.",
      results: [],
    });
  });
});
