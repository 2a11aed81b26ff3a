// The primary's metrics: the sum of the figures that its workers keep in files.

import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadAddon } from "../addon.js";
import { serveMetrics } from "../metrics.js";
import type { MetricsSettings } from "../settings/production.js";

/** Serves the sum of the workers' metrics from the primary, for as long as that process lives. */
export class WorkersMetrics {
  readonly url: URL;
  readonly #native = new (loadAddon().WorkersMetrics)();
  readonly #pathPrefix = join(tmpdir(), `handoff-metrics-${randomUUID()}`);

  constructor(place: MetricsSettings, reusePort: boolean) {
    this.url = serveMetrics(this.#native.source(), place, reusePort).url;
  }

  /**
   * Creates a worker's file, and returns its path. The worker unlinks it once it has the file open.
   */
  add(workerId: number): string {
    const path = this.#pathOf(workerId);
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
    this.#native.add(workerId, path);
    return path;
  }

  /** Notes that a worker has ended, and removes its file. The worker's counts stay in the sum. */
  end(workerId: number): void {
    this.#native.end(workerId);
    rmSync(this.#pathOf(workerId), { force: true });
  }

  #pathOf(workerId: number): string {
    return `${this.#pathPrefix}-${workerId}`;
  }
}
