// Keeps the connections of a benchmark, which come in thousands, out of the lab's log.

import type { LogEvent } from "#server/internal";

/**
 * Returns a log filter that prints a connection only once it has had a logged request, or has
 * failed. `watch` gets every event.
 */
export function withoutQuietConnections(
  watch: (event: LogEvent) => void,
): (event: LogEvent) => LogEvent[] {
  const unprinted = new Map<number, LogEvent>();
  return (event) => {
    watch(event);
    if (event.event === "open") {
      unprinted.set(event.connection, event);
      return [];
    }
    const opening = unprinted.get(event.connection);
    unprinted.delete(event.connection);
    if (opening === undefined) return [event];
    // A load generator ends by dropping its connections, so an error after a request is no news.
    const isQuiet = event.event === "close" && (event.error === null || event.requests > 0);
    return isQuiet ? [] : [opening, event];
  };
}
