// The addon, as crates/addon/src/native_server.rs defines it.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { HandoffError } from "./errors.js";
import type { Settings } from "./settings/index.js";
import type { TlsSettings } from "./settings/protocols.js";
import type { ServerStats } from "./types.js";

export interface NativePipeOptions {
  mode: string;
  inlineLimit: number;
  doorbell: () => void;
  memory: Uint8Array | undefined;
}

export interface NativeRoute {
  path: string;
  status: number;
  head: Uint8Array;
  body: Uint8Array;
  dir?: string;
  index?: string;
}

export interface HotCalls {
  take(inbox: Uint8Array): number;
  give(outbox: Uint8Array, length: number): void;
  wake(): void;
  /** Microseconds, on the clock of traces. */
  now(): number;
}

/** Stage `n` runs from `times[n]` to `times[n + 1]`. */
export interface Timing {
  label: string;
  times: number[];
}

export interface SocketFacts {
  /** As address:port. */
  local: string;
  /** As much of Linux's `struct tcp_info` as the kernel has. */
  tcpInfo: Buffer;
}

/** Paths go by their start, so an empty one stands for all. */
export type NativeOptions = Settings & { loggedPaths: string[]; timedPaths: string[] };

export interface NativeServer {
  readonly port: number;
  start(routes: NativeRoute[], withControlRoute: boolean): void;
  stop(closeConnections: boolean): void;
  reloadTls(tls: TlsSettings): void;
  stats(): ServerStats;
  takeTrace(): Timing[];
  socketFacts(address: string, port: number): SocketFacts | null;
  close(): void;
  hotCalls(): HotCalls;
  takeParcel(): Buffer;
  giveBytes(bytes: Uint8Array): void;
  giveString(text: string): void;
}

interface Addon {
  stageNames(): string[];
  selfSigned(names: string[]): TlsSettings;
  NativeServer: { listen(options: NativeOptions, pipe: NativePipeOptions): NativeServer };
}

export function loadAddon(): Addon {
  const platform = `${process.platform}-${process.arch}`;
  const file = fileURLToPath(new URL(`./handoff.${platform}.node`, import.meta.url));
  if (!existsSync(file)) {
    throw new HandoffError(
      "ERR_HANDOFF_NO_ADDON",
      `this copy of handoff-http has no addon for ${platform}; in its source checkout, run \`npx pnpm build\``,
    );
  }
  return createRequire(import.meta.url)(file);
}
