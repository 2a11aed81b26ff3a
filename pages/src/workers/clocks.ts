// The page's clock and a worker's start at different times, and `timeOrigin` drifts, so the offset
// is measured: a worker's reading must lie between the page's readings before and after it.

const TURN = 0;
const STOP = -1;
const SPIN_MS = 200;
const PINGS = 200;

/** The measured difference between two clocks, which may be wrong by `errorMs` either way. */
export interface Offset {
  /** The worker's clock − the page's. */
  ms: number;
  errorMs: number;
}

/** `ask` must post to the worker, and resolve with the worker's answer. */
export async function measureOffset(
  ask: (board?: SharedArrayBuffer) => Promise<number>,
  stepMs: number,
): Promise<Offset> {
  let [least, most] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  const note = (before: number, reading: number): void => {
    least = Math.max(least, reading - performance.now());
    most = Math.min(most, reading - before);
  };
  for (let ping = 0; ping < (crossOriginIsolated ? 5 : PINGS); ping++)
    note(performance.now(), await ask());
  if (crossOriginIsolated) {
    // A message takes longer one way than the other. With both threads spinning, none is needed.
    const board = new SharedArrayBuffer(16);
    const [turn, reading] = viewsOf(board);
    const stopped = ask(board);
    const deadline = performance.now() + SPIN_MS;
    for (let ping = 0; ping < PINGS && performance.now() < deadline; ping++) {
      const before = performance.now();
      Atomics.store(turn, TURN, 1);
      while (Atomics.load(turn, TURN) === 1 && performance.now() < deadline);
      if (Atomics.load(turn, TURN) === 0) note(before, reading[0]);
    }
    Atomics.store(turn, TURN, STOP);
    await stopped;
  }
  return { ms: (least + most) / 2, errorMs: Math.max(stepMs, (most - least) / 2) };
}

/**
 * The worker's half of `measureOffset`. Given a board, it answers there until it is told to stop.
 */
export function tellTime(board: SharedArrayBuffer | undefined): number {
  if (board === undefined) return performance.now();
  const [turn, reading] = viewsOf(board);
  for (let state = 0; state !== STOP; state = Atomics.load(turn, TURN)) {
    if (state !== 1) continue;
    reading[0] = performance.now();
    Atomics.compareExchange(turn, TURN, 1, 0);
  }
  return performance.now();
}

function viewsOf(board: SharedArrayBuffer): [Int32Array, Float64Array] {
  return [new Int32Array(board, 0, 1), new Float64Array(board, 8, 1)];
}
