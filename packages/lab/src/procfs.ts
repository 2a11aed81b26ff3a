// Reads what Linux's /proc says of processes and their threads. Elsewhere every list is empty.

import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { ThreadTimes } from "./answers.js";

export const HAS_THREAD_TIMES: boolean = existsSync("/proc/self/schedstat");

/** A running process, with the id of its parent. */
export interface Process {
  id: number;
  parent: number;
  /** The process's arguments, with spaces between them. */
  command: string;
}

/** One thread of a process, with its times since it started. */
export interface Thread extends ThreadTimes {
  id: number;
  /** The thread's name, which the kernel cuts to 15 characters. */
  name: string;
}

/**
 * Returns an empty list if `read` throws. A process can end at any moment, and the descriptors of
 * another user's process cannot be read.
 */
function unlessGone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const textOf = (path: string): string => readFileSync(path, "latin1");
const idsIn = (folder: string): number[] =>
  unlessGone(() => readdirSync(folder).map(Number).filter(Number.isInteger));

export function allProcesses(): Process[] {
  return idsIn("/proc").flatMap((id) =>
    unlessGone(() => {
      const parent = Number(/.*\) \S (\d+)/s.exec(textOf(`/proc/${id}/stat`))?.[1]);
      return [{ id, parent, command: textOf(`/proc/${id}/cmdline`).replaceAll("\0", " ").trim() }];
    }),
  );
}

export function threadsOf(processId: number): Thread[] {
  const folder = `/proc/${processId}/task`;
  return idsIn(folder).flatMap((id) =>
    unlessGone(() => {
      const [running, queued] = textOf(`${folder}/${id}/schedstat`).split(" ").map(Number);
      const name = textOf(`${folder}/${id}/comm`).trim();
      return [{ id, name, runningMs: running / 1e6, queuedMs: queued / 1e6 }];
    }),
  );
}

/** Returns the inodes of the machine's sockets that have this local port. */
export function socketsOnPort(port: number): string[] {
  const ending = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["tcp", "tcp6", "udp", "udp6"]
    .flatMap((table) => unlessGone(() => textOf(`/proc/net/${table}`).split("\n")))
    .filter((row) => row.includes(ending))
    .map((row) => row.trim().split(/ +/))
    .filter(([, local]) => local.endsWith(ending))
    .map((columns) => columns[9]);
}

export function holdsSocket(processId: number, inodes: string[]): boolean {
  const folder = `/proc/${processId}/fd`;
  const files = idsIn(folder).flatMap((fd) => unlessGone(() => [readlinkSync(`${folder}/${fd}`)]));
  return inodes.some((inode) => files.includes(`socket:[${inode}]`));
}
