// Sentry keeps a user, tags and breadcrumbs in an isolation scope, which it forks for each request
// that it sees node:http serve. Without a fork here, what one request sets would stay for all others.

interface ContextStrategy {
  withIsolationScope(callback: () => void): void;
}

/** Every copy of Sentry's packages finds the SDK's state here, under its version. */
type Carrier = { version: string } & Record<string, { acs?: ContextStrategy } | undefined>;

/** Undefined until the app has called `Sentry.init`, which it may do at any time. */
export function findSentry(): ContextStrategy | undefined {
  const carrier = (globalThis as { __SENTRY__?: Carrier }).__SENTRY__;
  return carrier?.[carrier.version]?.acs;
}
