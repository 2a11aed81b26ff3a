// Finds where one transport overtakes another, and how much fits in a given time.

/** A ratio closer to 1 than this is as likely to be noise. */
const CLEAR_RATIO = 1.1;

/** One transport's round-trip time at each size of payload, sorted by size. */
export type Curve = { bytes: number; shape?: string; ms: number }[];

/** The size of payload at which one transport becomes faster than another. */
export interface Crossover {
  /** The size at which the lines cross on log axes. */
  bytes: number;
  /** The measured sizes on either side. */
  between: [number, number];
}

/** Returns the logarithm of `a`'s time ÷ `b`'s, at each size that both have. */
function gapsBetween(a: Curve, b: Curve): { bytes: number; gap: number }[] {
  return a.flatMap(({ bytes, shape, ms }) => {
    const other = b.find((point) => point.bytes === bytes && point.shape === shape);
    const gap = Math.log(ms / Number(other?.ms));
    return Number.isFinite(gap) && bytes > 0 ? [{ bytes, gap }] : [];
  });
}

/**
 * Returns the least measured size from which `a` is clearly the faster at every size, whether it
 * was level or behind before.
 */
export function leadsFrom(a: Curve, b: Curve): number | undefined {
  const gaps = gapsBetween(a, b);
  return gaps[gaps.findLastIndex(({ gap }) => gap >= -Math.log(CLEAR_RATIO)) + 1]?.bytes;
}

/**
 * Returns undefined unless `a` is clearly slower at some size, and from some size on stays faster.
 */
export function overtakes(a: Curve, b: Curve): Crossover | undefined {
  const gaps = gapsBetween(a, b);
  const lastBehind = gaps.findLastIndex(({ gap }) => gap >= 0);
  const clear = Math.log(CLEAR_RATIO);
  if (!gaps.some(({ gap }) => gap > clear) || !(Number(gaps.at(-1)?.gap) < -clear))
    return undefined;
  const [before, after] = [gaps[lastBehind], gaps[lastBehind + 1]];
  const share = before.gap / (before.gap - after.gap);
  return {
    bytes: before.bytes * (after.bytes / before.bytes) ** share,
    between: [before.bytes, after.bytes],
  };
}

/**
 * Returns the largest measured size that fits the budget, provided that all smaller ones fit too.
 */
export function largestWithin(curve: Curve, budgetMs: number): number | undefined {
  const firstOver = curve.findIndex(({ ms }) => ms > budgetMs);
  return curve[(firstOver === -1 ? curve.length : firstOver) - 1]?.bytes;
}
