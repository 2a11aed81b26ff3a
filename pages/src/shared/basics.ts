// Small helpers that need no DOM, for the pages and their workers.

/** Returns a random id. `crypto.randomUUID` is missing over plain HTTP on a LAN. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === "Error" ? error.message : `${error.name}: ${error.message}`;
}

/** Rejects as soon as `signal` aborts, for work that cannot take a signal itself. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    signal.addEventListener("abort", onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
    signal.throwIfAborted();
  });
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Returns the smallest change that `performance.now()` shows. */
export function timerStepMs(): number {
  let step = Number.POSITIVE_INFINITY;
  for (let changes = 0, last = performance.now(); changes < 10; ) {
    const now = performance.now();
    if (now === last) continue;
    step = Math.min(step, now - last);
    last = now;
    changes++;
  }
  return Number(step.toPrecision(2));
}
