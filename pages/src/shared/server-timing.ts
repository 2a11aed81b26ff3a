// Parses the stages in the lab's Server-Timing header. `entry.serverTiming` has them too, but not
// over plain HTTP on a LAN.

export const STAGES = ["socket", "encode", "to-js", "handler", "to-rust"] as const;

/** The server's own account of one request's time. */
export interface ServerTiming {
  /** The time at which the request reached the server's kernel, in Unix milliseconds. */
  arrivedAt: number;
  /** The duration of each stage, which begins where the one before it ends. */
  ms: Record<(typeof STAGES)[number], number>;
}

export function parseServerTiming(header: string | null): ServerTiming {
  const figureOf = (name: string): number => {
    const value = new RegExp(`(?:^|, )${name};\\w+=([\\d.]+)`).exec(header ?? "")?.[1];
    if (value === undefined) throw new Error(`The response's Server-Timing header has no ${name}`);
    return Number(value);
  };
  const ms = Object.fromEntries(STAGES.map((name) => [name, figureOf(name)]));
  return { arrivedAt: figureOf("arrival"), ms: ms as ServerTiming["ms"] };
}
