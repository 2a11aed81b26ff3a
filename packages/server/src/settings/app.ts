// Merges an app's own options with the command line's. A flag overrides the app's own option, and
// that overrides an environment variable, which the process may have inherited without its user
// knowing.

import type { ServeOptions } from "../api/server.js";
import { invalidOption } from "../errors.js";
import { propertyOf } from "./foreign.js";
import { type Settings, settle } from "./index.js";
import { readTlsFiles, type TlsFiles } from "./tls-files.js";

/** Unlike `serve()`, the command line listens only on loopback by default. */
const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = 3000;

/** The server options that come from the flags, or those that come from environment variables. */
export type Choices = ServeOptions<unknown> & { tlsFiles?: TlsFiles };

interface Joined {
  /** The options to use in place of the app's own. */
  overrides: ServeOptions<unknown>;
  /** The files that the certificate came from, unless it is the app's own. */
  tlsFiles: TlsFiles | undefined;
}

/** An app's final settings, after the flags and environment variables have been merged in. */
export interface SettledApp extends Pick<Joined, "tlsFiles"> {
  settings: Settings;
}

export function settleApp(
  app: ServeOptions<unknown>,
  flags: Choices,
  variables: Choices,
): SettledApp {
  const { overrides, tlsFiles } = joinOptions(app, flags, variables);
  return { settings: settle(app, overrides), tlsFiles };
}

export function joinOptions(
  app: ServeOptions<unknown>,
  { tlsFiles: flagFiles, ...flags }: Choices,
  variables: Choices,
): Joined {
  const own = <Name extends keyof ServeOptions>(name: Name) =>
    propertyOf(Object(app), name) as ServeOptions[Name];
  if (flags.logFields && !(flags.log ?? own("log")))
    throw invalidOption("--log-fields needs --log");
  const overrides: ServeOptions<unknown> = { ...flags };
  overrides.handoff ??= own("handoff") ?? variables.handoff;
  if (!(flags.unix ?? own("unix"))) {
    overrides.hostname ||= own("hostname") || variables.hostname || DEFAULT_HOST;
    overrides.port ??= own("port") ?? variables.port ?? DEFAULT_PORT;
  }
  // These flags only turn a feature on, so the app's own settings for that feature are kept.
  if (flags.http3 && own("http3")) overrides.http3 = undefined;
  if (flags.compression && own("compression")) overrides.compression = undefined;

  const tls = own("tls");
  const tlsFiles = flagFiles ?? (hasCertificate(tls) ? undefined : variables.tlsFiles);
  if (tlsFiles !== undefined) {
    if (Array.isArray(tls))
      throw invalidOption("the app has several certificates, so --tls-cert cannot stand for them");
    // The module's rules for clients' certificates still hold.
    overrides.tls = { ...tls, ...readTlsFiles(tlsFiles) };
  }
  return { overrides, tlsFiles };
}

/** An app's `tls` may hold only its rules for clients, and leave the certificate to the command. */
function hasCertificate(tls: unknown): boolean {
  return Array.isArray(tls) || ["cert", "key", "pfx"].some((name) => Object(tls)[name]);
}
