// Tells the gateway and proxy apps where their upstream is.

/** The origin of the service that the benchmark has started for this server to call. */
export const UPSTREAM = process.env.BENCH_UPSTREAM as string;
