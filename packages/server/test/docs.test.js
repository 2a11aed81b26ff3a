// Runs the docs' examples and commands, and follows their links.
//
// An example is a whole program. A first line such as `// app.mjs` names its file, for the page's
// other examples to import. A line such as `// GET /path → body` says what it must answer.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { Agent, request } from "undici";
import { testCertificate } from "./support/certificates.js";
import { fixture, launch, listening, ROOT } from "./support/child.js";
import { scratchFolder } from "./support/workers.js";

const PAGES = [
  ...["README.md", "CONTRIBUTING.md", "CHANGELOG.md"],
  ...fs.readdirSync(`${ROOT}docs`, { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
/** It needs an addon of its own. packages/pipe/test/example.test.js builds that, and runs it. */
const RUN_ELSEWHERE = "docs/guides/addons.md";
const LISTENING = /On loopback at port (\d+)\./;
const ON_LOOPBACK = { NODE_OPTIONS: `--import ${pathToFileURL(fixture("on-loopback.mjs"))}` };

const read = (path) => fs.readFileSync(resolve(ROOT, path), "utf8");

function examplesOf(page) {
  return [...read(page).matchAll(/^```(js|ts)\n(.*?)^```/gms)].map(([, language, text], index) => ({
    name: /^\/\/ (\S+\.mjs)\n/.exec(text)?.[1] ?? `example-${index + 1}.mjs`,
    code: language === "ts" ? transformSync(text, { loader: "ts" }).code : text,
    answers: [...text.matchAll(/^\/\/ GET (\S+) → (.*)$/gm)].map((match) => match.slice(1)),
  }));
}

/** A folder with the package installed, and the files that examples read. */
function project(t, files) {
  const folder = scratchFolder(t);
  fs.symlinkSync(`${ROOT}packages/server/node_modules`, `${folder}/node_modules`);
  fs.mkdirSync(`${folder}/public`);
  const { cert, key } = testCertificate();
  const all = {
    ...{ "fullchain.pem": cert, "shop.pem": cert, "blogs.pem": cert, "clients-ca.pem": cert },
    ...{ "privkey.pem": key, "shop.key": key, "blogs.key": key },
    ...{ "logo.png": "", "video.mp4": "", "public/index.html": "" },
    ...files,
  };
  for (const [name, text] of Object.entries(all)) fs.writeFileSync(`${folder}/${name}`, text);
  return folder;
}

function commandFor({ name, code }) {
  if (/^export default/m.test(code)) return [`${ROOT}serve.js`, name];
  return code.includes('"express"') ? ["--import", "handoff-http/register", name] : [name];
}

describe("the docs' examples", { concurrency: 2 }, () => {
  for (const page of PAGES.filter((page) => page !== RUN_ELSEWHERE)) {
    const examples = examplesOf(page);
    const files = Object.fromEntries(examples.map(({ name, code }) => [name, code]));
    for (const example of examples) {
      test(`${page}: ${example.name}`, async (t) => {
        const { code, answers } = example;
        const options = { cwd: project(t, files), env: ON_LOOPBACK };
        const app = launch(t, process.execPath, commandFor(example), options);
        const serves =
          /serve(Threads)?\(|\.listen\(|^export default/m.test(code) && !/node:test/.test(code);
        if (!serves) {
          const { code, stdout, stderr } = await app.exit;
          return assert.equal(code, 0, stdout + stderr);
        }
        const [, port] = await app.printed(LISTENING);
        const { cert, key } = testCertificate();
        const dispatcher = new Agent({ connect: { ca: cert, cert, key } });
        t.after(() => dispatcher.destroy());
        const origin = `${/\btls\b/.test(code) ? "https" : "http"}://127.0.0.1:${port}`;
        for (const [path, expected] of answers.length > 0 ? answers : [["/"]]) {
          const { statusCode, body } = await request(origin + path, { dispatcher });
          const text = await body.text();
          assert.ok(statusCode < 500, app.output.stderr);
          if (expected !== undefined) assert.equal(text, expected);
        }
      });
    }
  }
});

const COMMANDS = {
  Dockerfile: (text) => JSON.parse(/^CMD (.*)/m.exec(text)[1]),
  "kubernetes.yaml": (text) => /command:\s+\[([^\]]+)/.exec(text)[1].match(/[^\s",]+/g),
  "handoff.service": (text) => /^ExecStart=(.*)/m.exec(text)[1].split(" "),
};
const SLOW_APP = `export default {
  async fetch() {
    console.error("began");
    await new Promise((resolve) => process.once("SIGTERM", resolve));
    return new Response("finished");
  },
};`;

for (const [file, commandIn] of Object.entries(COMMANDS)) {
  test(`the command in ${file} serves, and lets a request finish when it is stopped`, async (t) => {
    const [command, ...args] = commandIn(read(`docs/examples/${file}`));
    const cwd = project(t, { "app.mjs": SLOW_APP });
    const app = launch(t, command, args, { cwd, env: ON_LOOPBACK });
    const [, port] = await app.printed(LISTENING);
    const response = fetch(`http://127.0.0.1:${port}/`);
    await app.printed(/began/);
    app.child.kill("SIGTERM");
    assert.equal(await (await response).text(), "finished");
    assert.equal((await app.exit).code, 0);
  });
}

test("the README's commands start the lab, and load it with the clone's own autocannon", async (t) => {
  const readme = read("README.md");
  const [, mode, entry] = /^HANDOFF=(\w+) node (\S+)/m.exec(readme);
  const lab = await listening(
    launch(t, process.execPath, [entry], { env: { HANDOFF: mode, PORT: "0" } }),
  );
  const [, ...args] = /^npx autocannon .*/m
    .exec(readme)[0]
    .replace("http://127.0.0.1:3000/", lab.url)
    .split(" ");
  const load = launch(t, "npx", ["--offline", "--yes=false", ...args, "--amount=100", "--json"]);
  const { code, stdout, stderr } = await load.exit;
  assert.equal(code, 0, stderr);
  assert.equal(JSON.parse(stdout)["2xx"], 100);
});

test("every link leads to a file, and to a heading that it has", () => {
  const anchorOf = (title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const isBroken = (page, link) => {
    const [path, anchor] = link.split("#");
    const target = path === "" ? page : join(dirname(page), path);
    if (!fs.existsSync(ROOT + target)) return true;
    return (
      anchor &&
      !read(target)
        .match(/(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  };
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => [page, link]),
  );
  assert.ok(links.length > PAGES.length);
  assert.deepEqual(
    links.filter(([page, link]) => isBroken(page, link)),
    [],
  );
});
