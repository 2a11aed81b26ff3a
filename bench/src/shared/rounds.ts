// Runs cases in shuffled rounds, so that the machine's drift falls on all of them alike.

import { z } from "zod";
import { failureOf, parseInteger } from "./command-line.js";
import { Progress } from "./progress.js";
import { seededShuffle } from "./shuffle.js";

export const ROUNDS_HELP = `  --rounds N          runs of each case (default: 3)
  --seed N            for the order in which cases take turns (default: 1)`;

export const ROUNDS_FLAGS = {
  rounds: { type: "string" },
  seed: { type: "string", default: "1" },
} as const;

/** The number of rounds in a run, and the seed that orders the cases in each. */
export const roundsSchema = z.object({ rounds: z.number(), seed: z.number() });

export type Rounds = z.infer<typeof roundsSchema>;

export function parseRounds(flags: { rounds?: string; seed: string; quick?: boolean }): Rounds {
  return {
    rounds: parseInteger("rounds", flags.rounds ?? (flags.quick ? "1" : "3"), 1, 100),
    seed: parseInteger("seed", flags.seed, 0, 2 ** 31 - 1),
  };
}

/**
 * The cases for `takeTurns` to run, and how to run one. An error in `measure` becomes a failure.
 */
export interface Turns<Case, Outcome> {
  cases: Case[];
  describe(each: Case): string;
  measure(each: Case): Promise<Outcome>;
  record(round: number, each: Case, outcome: Outcome | { failure: string }): void;
}

export async function takeTurns<Case, Outcome>(
  { rounds, seed }: Rounds,
  { cases, describe, measure, record }: Turns<Case, Outcome>,
): Promise<void> {
  const [progress, shuffle] = [new Progress(rounds * cases.length), seededShuffle(seed)];
  for (let round = 0; round < rounds; round++) {
    for (const each of shuffle(cases)) {
      progress.step(`Round ${round + 1} of ${rounds}`, describe(each));
      record(round, each, await measure(each).catch((error) => ({ failure: failureOf(error) })));
    }
  }
  progress.clear();
}
