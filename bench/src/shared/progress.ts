// Shows how far a benchmark has got.

/**
 * A progress line for a known number of steps. It goes to stderr, so stdout holds only the report.
 */
export class Progress {
  readonly #total: number;
  readonly #startedAt = performance.now();
  #done = 0;
  #stage = "";

  constructor(totalSteps: number) {
    this.#total = totalSteps;
  }

  /** Announces a step: in place on a terminal, and otherwise only when it starts a new `stage`. */
  step(stage: string, detail: string): void {
    const percent = Math.floor((100 * this.#done++) / this.#total);
    const elapsed = Math.round((performance.now() - this.#startedAt) / 1000);
    const line = `[${percent}%, ${elapsed} s] ${stage}`;
    if (process.stderr.isTTY) {
      this.clear();
      process.stderr.write(`${line}: ${detail}`.slice(0, (process.stderr.columns || 80) - 1));
    } else if (stage !== this.#stage) {
      console.error(line);
    }
    this.#stage = stage;
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
