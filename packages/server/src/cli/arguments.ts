// The command line's flags and environment variables.

import { parseArgs } from "node:util";
import type { ServeOptions } from "../api/server.js";
import type { Sticky } from "../api/threads.js";
import { invalidOption } from "../errors.js";
import { LOG_FORMATS } from "../log/events.js";
import { LOG_FIELDS } from "../log/fields.js";
import { DEFAULT_MODE, MODES } from "../modes.js";
import type { Choices } from "../settings/app.js";
import { oneOf, seconds, wholeNumberOrDigits } from "../settings/checks.js";
import { checkLogFields } from "../settings/index.js";
import { stickyOf, type ThreadSettings, threadCount } from "../threads/options.js";
import { PASSED_SIGNALS, type PassedSignal } from "./channel.js";
import { loadEnvFiles } from "./env-files.js";

const MAX_WORKERS = 256;
const NODE_APP_FLAGS = [
  "node",
  "handoff",
  "log",
  "log-fields",
  "metrics",
  "trace",
  "workers",
  "sticky",
  "reload-signal",
  "watch",
  "env-file",
  "no-fast-fetch",
  "help",
  "version",
];
const APP_FLAGS = ["bun", "unix", "reuse-port", "compress", "metrics", "watch", "threads"];
const EXCLUSIVE = [
  ["http3", "no-http3"],
  ["bun", "no-fast-globals"],
  ["watch", "workers"],
  ["unix", "port"],
  ["unix", "host"],
];

export const HELP = `Usage: handoff [app.mjs] [options]
       handoff bench app.mjs [options]   find the fastest way to run an app; it has its own --help

Serves a module that has \`export default { fetch }\`. With no app, serves the lab
on three ports, from PORT up.

  --node                              run a node:http app, which listens by itself; it takes only
                                      --handoff, --log, --log-fields, --metrics, --trace,
                                      --workers, --sticky, --reload-signal, --watch, --env-file
                                      and --no-fast-fetch
  --bun                               define Bun.serve, Bun.file and Bun.env for the app
  --handoff MODE     HANDOFF          ${Object.keys(MODES).join(", ")} (default: ${DEFAULT_MODE})
  --port PORT        PORT             0 picks a free one (default: 3000)
  --host HOST        HOST             the address to listen on (default: 127.0.0.1)
  --unix PATH                         listen on a Unix socket instead
  --reuse-port                        share the port with other processes, as under pm2
  --tls-cert FILE    TLS_CERT         a PEM certificate chain; SIGHUP reads it again
  --tls-key FILE     TLS_KEY          its PEM key; TLS_PASSPHRASE opens an encrypted one
  --http3, --no-http3                 HTTP/3, which needs TLS (default: on in the lab alone)
  --threads N|auto                    run the app in N threads, each request on one that is free
  --workers N                         run N processes on the port, and replace any that dies
  --sticky address|cookie             keep each client on one thread or worker
  --stuck-timeout SECONDS             replace a thread that is blocked for this long
  --reload-signal SIGHUP|SIGUSR2      replace the threads or workers, one at a time, on this signal
                                      (default: SIGHUP, unless the app or a certificate uses that)
  --compress                          compress responses, by zstd, Brotli or gzip
  --metrics [HOST:]PORT               serve Prometheus metrics there (default host: 127.0.0.1)
  --watch                             restart when a file that the app has loaded changes
  --env-file FILE                     load variables from a file; may be repeated
  --log FORMAT                        text, json or off: a line for each connection and request
  --log-fields LIST                   add to each request's line: ${LOG_FIELDS.join(", ")}
  --trace FILE       HANDOFF_TRACE    time requests by route, and say at the end what slows them
  --report FILE                       serve nothing, and write a saved trace as an HTML page
  --server-timing                     send each request's stages in a Server-Timing header
  --lab-dir FOLDER   HANDOFF_LAB_DIR  where the lab keeps its certificate and results
  --no-fast-globals                   keep Node's own Request, Response, Headers and fetch
  --no-fast-fetch                     keep Node's own fetch as the global
  -v, --version                       show the version
  -h, --help                          show this

A flag beats the app's own option, which beats the environment variable.
SIGTERM and SIGINT let open requests finish; a second one closes them.`;

/** The parsed command line, together with the environment variables that stand for flags. */
export interface Arguments {
  help: boolean;
  wantsVersion: boolean;
  appPath: string | undefined;
  isNodeApp: boolean;
  definesBun: boolean;
  watches: boolean;
  envFiles: string[];
  fastGlobals: boolean;
  fastFetch: boolean;
  workers: number | undefined;
  threads: ThreadSettings | undefined;
  sticky: Sticky | undefined;
  reloadSignal: PassedSignal | undefined;
  traceFile: string | undefined;
  /** The path of the saved trace that `--report` names. */
  reportOf: string | undefined;
  labFolder: string | undefined;
  flags: Choices;
  variables: Choices;
}

const FLAGS = {
  node: { type: "boolean" },
  bun: { type: "boolean" },
  unix: { type: "string" },
  "reuse-port": { type: "boolean" },
  compress: { type: "boolean" },
  metrics: { type: "string" },
  watch: { type: "boolean" },
  "env-file": { type: "string", multiple: true },
  handoff: { type: "string" },
  port: { type: "string" },
  host: { type: "string" },
  "tls-cert": { type: "string" },
  "tls-key": { type: "string" },
  http3: { type: "boolean" },
  "no-http3": { type: "boolean" },
  workers: { type: "string" },
  threads: { type: "string" },
  sticky: { type: "string" },
  "stuck-timeout": { type: "string" },
  "reload-signal": { type: "string" },
  log: { type: "string" },
  "log-fields": { type: "string" },
  trace: { type: "string" },
  report: { type: "string" },
  "server-timing": { type: "boolean" },
  "lab-dir": { type: "string" },
  "no-fast-globals": { type: "boolean" },
  "no-fast-fetch": { type: "boolean" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

/**
 * Parses and checks the command line. The files of `--env-file` are added to the environment before
 * any variable is read.
 */
export async function parseArguments(args: string[]): Promise<Arguments> {
  const { env } = process;
  const { values, positionals } = parse(args);
  if (positionals.length > 1)
    throw invalidOption(`expected one app, but got ${positionals.join(", ")}`);
  if (values.report !== undefined && positionals.length + Object.keys(values).length > 1)
    throw invalidOption("--report takes a saved trace, and no app or other flag");
  if (values.node && values.threads !== undefined)
    throw invalidOption("--threads needs a fetch app; for a node:http app, use --workers");
  const unused = values.node && Object.keys(values).find((flag) => !NODE_APP_FLAGS.includes(flag));
  if (unused)
    throw invalidOption(`--${unused} does not apply with --node: the app's own code decides`);
  if (values.node && positionals.length === 0 && !values.help)
    throw invalidOption("--node needs an app");
  const stray = positionals.length === 0 && APP_FLAGS.find((flag) => flag in values);
  if (stray && !values.help) throw invalidOption(`--${stray} needs an app`);
  for (const [one, other] of EXCLUSIVE) {
    if (one in values && other in values)
      throw invalidOption(`give --${one} or --${other}, not both`);
  }
  const envFiles = values["env-file"] ?? [];
  // Under `--watch` each restart reads the files afresh, which it could not if it had inherited
  // their variables.
  if (!values.watch) await loadEnvFiles(envFiles);
  // An empty variable counts as unset, and an env file saved on Windows leaves a CR on each value.
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  const cert = values["tls-cert"] ?? variable("TLS_CERT");
  const key = values["tls-key"] ?? variable("TLS_KEY");
  if (!values.node && (cert === undefined) !== (key === undefined)) {
    const missing = cert === undefined ? "--tls-cert or TLS_CERT" : "--tls-key or TLS_KEY";
    throw invalidOption(`TLS needs a certificate and a key, but ${missing} is not set`);
  }
  const tlsFiles =
    cert === undefined || key === undefined
      ? undefined
      : { cert, key, passphrase: env.TLS_PASSPHRASE?.replace(/\r$/, "") };
  const [, metricsHost, metricsPort] = /^(?:(.*):)?(.*)$/s.exec(values.metrics ?? "") as string[];
  if (values.workers !== undefined && positionals.length === 0 && !values.help) {
    throw invalidOption("--workers needs an app: the lab keeps its figures in one process");
  }
  const log =
    values.log === undefined
      ? undefined
      : oneOf("--log", values.log.toLowerCase(), [...LOG_FORMATS, "off"]);
  const logFields = values["log-fields"]?.split(",").map((name) => name.trim());
  if (logFields && values.node && (log ?? "off") === "off")
    throw invalidOption("--log-fields needs --log");
  const traceFile = values.trace ?? variable("HANDOFF_TRACE");
  return {
    help: values.help ?? false,
    wantsVersion: values.version ?? false,
    appPath: positionals[0],
    isNodeApp: values.node ?? false,
    definesBun: values.bun ?? false,
    watches: values.watch ?? false,
    envFiles,
    fastGlobals: !values["no-fast-globals"],
    // Handoff's `fetch` returns the fast classes, and so needs the fast globals.
    fastFetch: !values["no-fast-fetch"] && !values["no-fast-globals"],
    ...scalingOf(values, traceFile),
    traceFile,
    reportOf: values.report,
    labFolder: values["lab-dir"] ?? variable("HANDOFF_LAB_DIR"),
    flags: {
      http3: values["no-http3"] ? false : values.http3,
      // `--port` and `--host` also override a Unix socket that the app's module names.
      unix: (values.port ?? values.host) === undefined ? values.unix : "",
      reusePort: values["reuse-port"],
      compression: values.compress,
      metrics:
        values.metrics === undefined ? undefined : { hostname: metricsHost, port: metricsPort },
      serverTiming: values["server-timing"],
      log: log === "off" ? false : log,
      logFields: logFields && checkLogFields("--log-fields", logFields),
      handoff: values.handoff?.toLowerCase() as ServeOptions["handoff"],
      port: values.port,
      hostname: values.host,
      tlsFiles: "tls-cert" in values || "tls-key" in values ? tlsFiles : undefined,
    },
    variables: {
      handoff: variable("HANDOFF")?.toLowerCase() as ServeOptions["handoff"],
      port: variable("PORT"),
      hostname: variable("HOST"),
      tlsFiles,
    },
  };
}

/** Checks the flags of threads and workers, most of which need `--threads` or `--workers`. */
function scalingOf(
  values: ReturnType<typeof parse>["values"],
  traceFile: string | undefined,
): Pick<Arguments, "workers" | "threads" | "sticky" | "reloadSignal"> {
  const { "stuck-timeout": stuck, "reload-signal": signal } = values;
  const workers =
    values.workers === undefined
      ? undefined
      : wholeNumberOrDigits("--workers", values.workers, 1, MAX_WORKERS);
  const sticky = stickyOf("--sticky", values.sticky?.toLowerCase());
  const name = signal?.toUpperCase().replace(/^(SIG)?/, "SIG");
  const reloadSignal = name ? oneOf("--reload-signal", name, PASSED_SIGNALS) : undefined;
  const stray = ["sticky", "reload-signal"].find((flag) => flag in values);
  if (stray && workers === undefined && values.threads === undefined)
    throw invalidOption(`--${stray} needs --threads or --workers`);
  if (stuck !== undefined && values.threads === undefined)
    throw invalidOption("--stuck-timeout needs --threads");
  if (sticky === "cookie" && workers !== undefined)
    throw invalidOption(
      "--workers can stick only by address, since a connection has its worker before it has a cookie; use --threads alone",
    );
  if (reloadSignal === "SIGUSR2" && traceFile !== undefined)
    throw invalidOption("--trace uses SIGUSR2, so --reload-signal cannot");
  if (values.threads === undefined) return { workers, threads: undefined, sticky, reloadSignal };
  const count = threadCount("--threads", values.threads, workers);
  const limit = /^[\d.]+$/.test(stuck ?? "") ? Number(stuck) : (stuck ?? 0);
  const threads = { count, sticky, stuckSeconds: seconds("--stuck-timeout", limit) };
  return { workers, threads, sticky, reloadSignal };
}

export function hasTlsFiles({ flags, variables }: Arguments): boolean {
  return (flags.tlsFiles ?? variables.tlsFiles) !== undefined;
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw invalidOption(`${(error as Error).message.split(/\.\s/)[0]}; see --help`);
  }
}
