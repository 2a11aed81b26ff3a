// Counts the time for which the server has been frozen. The pages need that from the server, since
// they cannot tell a freeze from a slow link.

const TICK_MS = 500;
/** A loaded machine pauses a process for less than this. */
const MIN_FREEZE_MS = 2000;

/** Returns a function that gives the total time, so far, for which this thread has been frozen. */
export function watchForFreezes(): () => number {
  let [tickedAt, frozenMs] = [performance.now(), 0];
  const tick = (): number => {
    const now = performance.now();
    if (now - tickedAt >= MIN_FREEZE_MS) frozenMs += now - tickedAt;
    tickedAt = now;
    return frozenMs;
  };
  setInterval(tick, TICK_MS).unref();
  return tick;
}
