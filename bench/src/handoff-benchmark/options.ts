// Parses the flags of `bench:handoff`, and holds its help text.

import type { Flags } from "../shared/benchmark.js";
import { parseChoices, parseInteger, parseList, parseNumber } from "../shared/command-line.js";
import { parseRounds, ROUNDS_FLAGS } from "../shared/rounds.js";
import { WAY_NAMES } from "./saved-run.js";

const SIZES = "16,64,1024,16384,131072,1048576";

export const HELP = `Usage: pnpm bench:handoff [options]

Sends messages from JS to another thread and back, with no HTTP, in each way that an addon can.

  --ways LIST         ${WAY_NAMES.join(", ")}
  --sizes LIST        bytes in a message, from 8 (default: ${SIZES})
  --loads LIST        single (one at a time), saturated, touched (saturated, and both
                      threads write and read every byte; for sizes above 12 KiB)
  --layouts LIST      shared (both threads on one core), two
  --rounds N          turns for each row, each by a fresh process (default: 4)
  --seconds S         length of a turn (default: 0.2)
  --seed N            for the order of the turns (default: 1)`;

export const FLAGS = {
  ways: { type: "string" },
  sizes: { type: "string" },
  loads: { type: "string" },
  layouts: { type: "string" },
  seconds: { type: "string" },
  ...ROUNDS_FLAGS,
} as const;

/** The checked flags, which list the ways, sizes, loads and layouts to combine. */
export type Options = ReturnType<typeof parseOptions>;

export function parseOptions(flags: Flags<typeof FLAGS>) {
  const { quick } = flags;
  return {
    ways: parseChoices("ways", flags.ways, WAY_NAMES),
    sizes: parseList(flags.sizes ?? (quick ? "64,131072" : SIZES), (text) =>
      parseInteger("sizes", text, 8, 2 ** 24),
    ),
    loads: parseChoices("loads", flags.loads, ["single", "saturated", "touched"]),
    layouts: parseChoices("layouts", flags.layouts, ["shared", "two"]),
    seconds: parseNumber("seconds", flags.seconds ?? (quick ? "0.03" : "0.2"), 0.01, 60),
    ...parseRounds({ ...flags, rounds: flags.rounds ?? (quick ? "2" : "4") }),
  };
}
