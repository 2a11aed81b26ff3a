// The primary's metrics: the sum of the figures that its workers keep in files.

import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadAddon } from "../addon.js";
import { serveMetrics } from "../metrics.js";
import type { MetricsSettings } from "../settings/production.js";

export class WorkersMetrics {
  readonly url: URL;
  readonly #native = new (loadAddon().WorkersMetrics)();
  readonly #pathPrefix = join(tmpdir(), `handoff-metrics-${randomUUID()}`);

  constructor(place: MetricsSettings, reusePort: boolean) {
    this.url = serveMetrics(this.#native.source(), place, reusePort).url;
  }

  /** Gives the path of the worker's file. The worker removes that name once it has the file open. */
  add(workerId: number): string {
    const path = this.#pathOf(workerId);
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
    this.#native.add(workerId, path);
    return path;
  }

  /** The counts of a worker that has ended stay in the sum. */
  end(workerId: number): void {
    this.#native.end(workerId);
    rmSync(this.#pathOf(workerId), { force: true });
  }

  #pathOf(workerId: number): string {
    return `${this.#pathPrefix}-${workerId}`;
  }
}
