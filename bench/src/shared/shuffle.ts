// Shuffles from a seed, so that a run's order of turns can be repeated.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Returns the items in a random order, as a new array. */
export type Shuffle = <T>(items: readonly T[]) => T[];

/** The same seed gives the same series of orders. */
export function seededShuffle(seed: number): Shuffle {
  const random = mersenne(seed);
  return (items) => {
    const left = [...items];
    return items.map(() => left.splice(uniformInt(random, 0, left.length - 1), 1)[0]);
  };
}
