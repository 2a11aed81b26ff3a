// `--app`: a scenario made of the user's own handler and request.

import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { messageOf, UsageError } from "../shared/command-line.js";
import { UNPINNED } from "../shared/layout.js";
import { type Answer, ask } from "./check-answer.js";
import type { Scenario } from "./scenarios.js";
import { startServer } from "./server.js";
import { type Launch, TARGETS } from "./targets.js";

/** Bodies reach the generator as arguments, which Linux limits to 128 KiB each. */
const LARGEST_BODY = 100 * 1024;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export interface OwnApp {
  file: string;
  path: string;
  method: string | undefined;
  headers: string[];
  body: string | undefined;
  bodyFile: string | undefined;
  status: number | undefined;
}

const fitsAnArgument = (text: string): boolean =>
  Buffer.byteLength(text) <= LARGEST_BODY && !/[\0\ufffd]/.test(text);

/** Runs the app once, to learn what every target must answer. */
export async function ownAppScenario(
  app: OwnApp,
): Promise<{ scenario: Scenario; notes: string[] }> {
  const scenario = describe(app);
  const answers: Answer[] = [];
  const check = async (server: { origin: string }): Promise<void> => {
    for (let count = 0; count < 3; count++) {
      // Long enough for a time in the response to change.
      if (count === 2) await new Promise((done) => setTimeout(done, 1100));
      answers.push(await ask(server, scenario));
    }
  };
  const { command } = TARGETS.ring.launch(scenario) as Launch;
  await (await startServer(command, UNPINNED, scenario, { check })).child.stop();

  const [{ status = 0, body }] = answers;
  const wrong = answers.find(
    (each) => each.status !== (app.status ?? status) || (!app.status && status >= 400),
  );
  if (wrong !== undefined) {
    const start = JSON.stringify(wrong.body.slice(0, 80));
    throw new UsageError(
      `${scenario.description} answered ${wrong.status} ${start}; if that is meant, add --status ${wrong.status}`,
    );
  }
  const isSteady = fitsAnArgument(body) && answers.every((each) => each.body === body);
  scenario.exchange.expected = { status, body: isSteady ? body : undefined };
  const note =
    "The app's response varies, is large or is not text, so only its status was checked.";
  return { scenario, notes: isSteady ? [] : [note] };
}

function describe(app: OwnApp): Scenario {
  if (!statSync(app.file, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`--app: there is no file ${JSON.stringify(app.file)}`);
  }
  if (!/^\/[!-~]*$/.test(app.path))
    throw new UsageError("--path must start with /, and be percent-encoded");
  const body = app.bodyFile === undefined ? app.body : readBody(app.bodyFile);
  if (body !== undefined && !fitsAnArgument(body)) {
    throw new UsageError(`the body must be UTF-8 text of at most ${LARGEST_BODY / 1024} KiB`);
  }
  const method = app.method?.toUpperCase() ?? (body === undefined ? "GET" : "POST");
  if (!TOKEN.test(method))
    throw new UsageError(`--method ${JSON.stringify(method)} is not a method`);
  return {
    // A query may hold a secret, and saved runs get shared.
    description: `${basename(app.file)}, ${method} ${app.path.split("?")[0]}`,
    app: { path: resolve(app.file) },
    protocol: "http/1.1",
    hasTls: false,
    exchange: {
      method,
      path: app.path,
      headers: parseHeaders(app.headers),
      body,
      expected: { status: 0 },
    },
    expectedHeaders: {},
    pipeline: 1,
    isFixed: false,
  };
}

function readBody(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`--body-file: ${messageOf(error)}`);
  }
}

function parseHeaders(lines: string[]): Record<string, string> {
  const headers = new Headers();
  for (const line of lines) {
    const [, name = "", value] = /^([^:]*):([\t -~]*)$/.exec(line) ?? [];
    if (!TOKEN.test(name))
      throw new UsageError(`--header must be "Name: value" in ASCII, not ${JSON.stringify(line)}`);
    headers.append(name, value);
  }
  return Object.fromEntries(headers);
}
