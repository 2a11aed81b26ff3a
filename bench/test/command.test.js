import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inCheckout } from "../dist/shared/checkout.js";

const ENTRY = inCheckout("bench/dist/server-benchmark.js");
const folder = mkdtempSync(join(tmpdir(), "handoff-bench-"));
after(() => rmSync(folder, { recursive: true }));

function bench(args, env = process.env) {
  return spawnSync(process.execPath, [ENTRY, ...args, "--tables"], { encoding: "utf8", env });
}

test("a run saves JSON from which the same report is rebuilt", () => {
  const out = join(folder, "run.json");
  const flags = "-- --targets node,deno,twin --scenarios post --rounds 2 --seconds 0.05 --warmup 0";
  // With nothing on PATH there is neither Deno nor taskset.
  const run = bench([...flags.split(" "), "--out", out], { PATH: folder });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /Missing: deno/);
  assert.match(run.stdout, /Nothing was pinned/);
  assert.match(run.stdout, /node:http again/);
  assert.equal(bench(["--report", out]).stdout, run.stdout);
  assert.ok(!readFileSync(out, "utf8").includes(inCheckout("")));
});

test("without --tables, each benchmark prints its answer alone, within 100 columns", () => {
  for (const name of ["server", "browser", "paths", "workers", "clients", "handoff"]) {
    const flags = [
      "--report",
      inCheckout(`traces/reference/${name}.json`),
      "--out",
      join(folder, name),
    ];
    const entry = inCheckout(`bench/dist/${name}-benchmark.js`);
    const { stdout } = spawnSync(process.execPath, [entry, ...flags], { encoding: "utf8" });
    assert.match(stdout, /^((- | {2}).{1,98}\n){1,30}$/, name);
  }
});

test("each protocol's race names its real peer, and the targets that cannot run it", () => {
  const out = join(folder, "protocols.json");
  const temporary = mkdtempSync(join(folder, "tmp-"));
  const races =
    "--targets node,ceiling --scenarios tls,http2,websocket --generators native,autocannon";
  const flags = `${races} --connections 2 --rounds 1 --seconds 0.05 --warmup 0`;
  const run = bench([...flags.split(" "), "--out", out], { ...process.env, TMPDIR: temporary });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /ceiling \(no JS\) cannot run this: the answer needs JS/);
  assert.equal(bench(["--report", out]).stdout, run.stdout);
  const describe = ({ generator, protocol, tls, rows }) =>
    [generator, protocol, tls, rows[0].label, rows.length].join(" ");
  assert.deepEqual(JSON.parse(readFileSync(out, "utf8")).races.map(describe), [
    "native http/1.1 true node:https 2",
    "autocannon http/1.1 true node:https 2",
    "native http/2 true node:http2 2",
    "native websocket false ws on Node 1",
  ]);
  assert.deepEqual(readdirSync(temporary), [], "the certificate's key is deleted");
});

test("autocannon alone takes a rate, and gives a conclusion and a chart", () => {
  const [out, svg] = ["cannon.json", "cannon.svg"].map((name) => join(folder, name));
  const flags =
    "--targets inline,node --scenarios json --generators autocannon --rate 200 --rounds 1";
  const run = bench([...flags.split(" "), "--warmup=0", "--out", out, "--svg", svg]);
  assert.equal(run.status, 0, run.stderr);
  assert.match(
    run.stdout,
    /In short\s+- In JSON, every server had the same rate.* By CPU time a request/,
  );
  assert.match(readFileSync(svg, "utf8"), /server CPU, µs a request/);
  for (const { rounds } of JSON.parse(readFileSync(out, "utf8")).races[0].rows)
    assert.ok(rounds[0].requests >= 100 && rounds[0].requests <= 400, `${rounds[0].requests}`);
});

const STARTS = join(folder, "starts");
/** A handler that adds a byte to `STARTS` for each process that serves it. */
const COUNTS_STARTS = `if (count++ === 0) (await import("node:fs")).appendFileSync(${JSON.stringify(STARTS)}, "x");
  return new Response("ok");`;

test("each heat has a fresh process for every row", () => {
  const starts = (processes) => {
    writeFileSync(STARTS, "");
    const run = ownApp(
      "heats",
      COUNTS_STARTS,
      `--targets inline --processes ${processes} --rounds 4 --seconds 0.02`,
    );
    assert.equal(run.status, 0, run.stderr);
    return [
      readFileSync(STARTS).length,
      run.saved().races[0].rows[0].rounds.map(({ heat }) => heat),
    ];
  };
  const [[few, alike], [more, heats]] = [starts(1), starts(3)];
  assert.deepEqual([more - few, alike, heats], [2, [0, 0, 0, 0], [0, 1, 2, 2]]);
});

test("autocannon races the native generator's processes, in rounds of its own", () => {
  const starts = (generators) => {
    writeFileSync(STARTS, "");
    const flags = `--targets inline --generators ${generators} --processes 2 --rounds 4 --seconds 0.02`;
    const run = ownApp("generators", COUNTS_STARTS, flags);
    assert.equal(run.status, 0, run.stderr);
    return [readFileSync(STARTS).length, run.saved().races];
  };
  const [[alone], [together, races]] = [starts("native"), starts("native,autocannon")];
  assert.equal(together, alone);
  assert.deepEqual(
    races.map(({ generator, rows }) => [generator, rows[0].rounds.map(({ heat }) => heat)]),
    [
      ["native", [0, 0, 1, 1]],
      ["autocannon", [0, 1, 1]],
    ],
  );
});

test("--app races the user's own request, traces it and recommends a mode or calls a tie", () => {
  const [app, out, body] = ["my app.mjs", "app.json", "body.json"].map((name) =>
    join(folder, name),
  );
  writeFileSync(body, '\ufeff{"n":21}\r\n');
  writeFileSync(
    app,
    `export default { async fetch(request) {
      console.log("chatter, as from http://127.0.0.1:1/");
      if (request.method !== "PUT" || request.headers.get("x-key") !== "k") return new Response("who?", { status: 401 });
      return new Response(request.url.endsWith("varies") ? String(Math.random()) : String((await request.json()).n * 2));
    } };`,
  );
  const flags = ["--app", app, "--method=put", "--body-file", body, "--out", out];
  flags.push(
    ..."--targets ring,inline,node,bun --rounds 2 --seconds 0.05 --warmup 0 --connections 5".split(
      " ",
    ),
  );
  const run = bench([...flags, "--path=/double?secret", "--header", "X-Key: k", "--traces"]);
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /my app\.mjs, PUT \/double: 5 connections/);
  assert.match(
    run.stdout,
    /With 5 connections: (Use --handoff (ring|inline)|It is a tie between|This run cannot tell)/,
  );
  assert.match(run.stdout, /inline, 2 workers.*and a second core: .*Predicted, and not measured/s);
  const saved = readFileSync(out, "utf8");
  assert.doesNotMatch(saved, /secret|only its status/);
  const { races, traces } = JSON.parse(saved);
  assert.deepEqual([races[0].rows.length, traces.length], [4, 6]);
  assert.ok(traces.every(({ sampled, stages }) => sampled > 0 && stages.length === 6));
  assert.match(readFileSync(join(folder, "app.html"), "utf8"), /Mean time in each stage/);

  const varying = bench([...flags, "--path=/varies", "--header=x-key:k", "--targets=inline"]);
  assert.match(varying.stdout, /only its status was checked/);
  assert.match(bench(flags).stderr, /answered 401 "who\?"; if that is meant, add --status 401/);
});

test("--app takes a node:http app, and keeps it off the address that it asks for", () => {
  const [app, out] = ["cjs", "json"].map((extension) => join(folder, `listener.${extension}`));
  const server = 'require("http").createServer((_, response) => response.end("ok"))';
  const listen = (it) => `if (require.main === module) ${it}.listen("/no/such/folder/socket");`;
  writeFileSync(app, [server, 'require("https").createServer()'].map(listen).join("\n"));
  const flags = "--targets inline,node,bun --rounds 2 --seconds 0.05 --warmup 0 --layout unpinned";
  const run = bench(["--app", app, "--out", out, ...flags.split(" ")]);
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /\| inline .*\| node:http .*\| Bun /s);
});

test("--app races an app's routes wherever it runs, and names the servers that have none", () => {
  const [app, out] = ["mjs", "json"].map((extension) => join(folder, `routed.${extension}`));
  const routes = '{ "/": () => new Response("route", { status: 201 }) }';
  writeFileSync(app, `export default { routes: ${routes}, fetch: () => new Response("fetch") };`);
  const flags = "--targets inline,node,bun --rounds 2 --seconds 0.05 --warmup 0 --layout unpinned";
  const run = bench(["--app", app, "--out", out, "--status=201", ...flags.split(" ")]);
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /\| inline .*\| Bun .*node:http cannot run this: it has no router/s);
});

function ownApp(name, code, flags) {
  const [app, out] = ["mjs", "json"].map((extension) => join(folder, `${name}.${extension}`));
  writeFileSync(
    app,
    `const block = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
    let count = 0;
    export default { async fetch(request) { ${code} } };`,
  );
  const run = bench(["--app", app, "--out", out, "--warmup=0", ...flags.split(" ")]);
  return { ...run, out, saved: () => JSON.parse(readFileSync(out, "utf8")) };
}

test("--app takes a mix, with figures for each, and answers that come to vary", () => {
  const code = `if (request.method === "POST") return new Response(await request.text(), { status: 201 });
    return new Response(++count > 40 ? \`\${count}\` : "same", { status: count % 2 ? 200 : 404 });`;
  const mix = "--path /a --status 200,404 --path /b --body hello";
  const run = ownApp("mix", code, `${mix} --targets inline --rounds 2 --seconds 0.1`);
  assert.equal(run.status, 0, run.stderr);
  const rateOf = (request) =>
    Number(run.stdout.match(`inline +\\| ${request} +\\| +([\\d,]+)`)[1].replace(",", ""));
  assert.ok(Math.abs(rateOf("GET /a") / rateOf("POST /b") - 1) < 0.3, run.stdout);
  assert.match(run.stdout, /of inline's answers had another body/);
  assert.match(
    ownApp("mix", code, "--path /b --body 1 --body 2").stderr,
    /one --body or --body-file for each/,
  );
});

test("a turn in which memory grew is taken again, but not for ever", () => {
  const leaks = "(globalThis.kept ??= []).push(Buffer.alloc(3 * 2 ** 20, 1));";
  const code = `${leaks} block(25); return new Response("ok");`;
  const run = ownApp("leak", code, "--targets inline,floor --rounds 2 --seconds 0.1");
  assert.equal(run.status, 0, run.stderr);
  const { rows } = run.saved().races[0];
  assert.deepEqual(
    rows.map(({ target, retakenTurns, rounds }) => [target, retakenTurns, rounds.length]),
    [
      ["inline", 6, 2],
      ["floor", undefined, 2],
    ],
  );
  assert.match(run.stdout, /Turns taken again, .*: inline \(6\)\./);
});

test("a slow app gets few connections, trace files, and a failure from --fail-below", () => {
  const flags = "--targets inline,floor --rounds 4 --seconds 0.1";
  const fast = ownApp("fast", 'return new Response("ok");', flags);
  const compare = `${flags} --compare ${fast.out} --fail-below 0.1`;
  assert.equal(ownApp("same", 'return new Response("ok");', compare).status, 0);
  const slow = ownApp(
    "slow",
    'await null; block(20); return new Response("ok");',
    `${compare} --traces`,
  );
  assert.equal(slow.status, 1);
  assert.match(slow.stdout, /Slower in slow\.mjs, GET \/: \d connections.*: inline \(to 0\.0/);
  assert.match(slow.stderr, /below 0\.1 of the earlier speed: inline/);
  const { traces } = slow.saved();
  assert.equal(traces.length, 3);
  for (const { total, file } of traces) {
    const { traceEvents, otherData } = JSON.parse(readFileSync(join(folder, file), "utf8"));
    assert.deepEqual([otherData.total, traceEvents.some(({ ph }) => ph === "X")], [total, true]);
  }
});

test("bench:profile leaves clinic's reports of the user's app", { timeout: 600_000 }, (t) => {
  if (!process.env.CI && !existsSync(inCheckout("target/clinic"))) {
    return t.skip("clinic is not installed; `pnpm bench:profile` installs it");
  }
  const args = [
    inCheckout("bench/dist/profile.js"),
    ...["--app", inCheckout("packages/server/test/fixtures/delays.mjs"), "--path=/a", "--path=/b"],
    "--seconds=1",
    "--tools=doctor,flame",
    "--out",
    folder,
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^- doctor: .*^- flame: the JS functions that ran most were \S.*%/ms);
  const [doctor, flame] = stdout.match(/\S+\.html$/gm).map((file) => readFileSync(file, "utf8"));
  assert.match(doctor, /Clinic Doctor/i);
  assert.match(flame, /delays\.mjs/);
});

test("Ctrl-C stops every server and generator", { timeout: 120_000 }, async (t) => {
  const flags = "--targets node,twin --scenarios json --rate 100 --seconds 60 --warmup 0";
  const run = spawn(process.execPath, [ENTRY, ...flags.split(" "), "--out", join(folder, "x")], {
    stdio: "ignore",
  });
  t.after(() => run.kill());
  const exited = once(run, "exit");

  let children = [];
  while (children.length < 3) {
    assert.equal(run.exitCode, null);
    await sleep(100);
    const listing = spawnSync("pgrep", ["-P", String(run.pid)], { encoding: "utf8" });
    if (listing.error) return t.skip("pgrep is not installed");
    children = listing.stdout.split("\n").filter(Boolean).map(Number);
  }
  // Only the benchmark gets the signal, so its children end only if it ends them.
  run.kill("SIGINT");
  assert.deepEqual(await exited, [130, null]);
  for (const pid of children) assert.throws(() => process.kill(pid, 0), { code: "ESRCH" });
});

test("a bad flag gets one line that names the cause", () => {
  for (const [flags, cause] of [
    ["--fast", /--fast/],
    ["--targets ring,nginx", /no "nginx"; choose from channel/],
    ["--connections 0", /--connections must be a whole number/],
    ["--seconds soon", /--seconds must be a number/],
    ["--quick --full", /one of --quick and --full/],
    ["--processes 4 --rounds 2", /--rounds are shared among --processes/],
    ["--scenarios websocket --generators autocannon", /autocannon cannot send websocket/],
    ["--targets node --baseline bun", /--baseline bun is not among/],
    ["--path /a", /--path needs --app/],
    ["--fail-below 0.8", /--fail-below needs --compare/],
    ["--app no-such-app.mjs", /no file "no-such-app.mjs"/],
    ["--report no-such-run.json", /cannot read no-such-run.json/],
  ]) {
    const { status, stderr } = bench(flags.split(" "));
    assert.equal(status, 2, flags);
    assert.match(stderr, cause);
    assert.equal(stderr.trim().split("\n").length, 1);
  }
});
