// Holds back the end of a response whose request's body has no reader yet.
//
// The core gives up on such a body when the response ends. But a read that the handler has started
// may begin only in a later promise job, so the end waits for those jobs.

import { afterMicrotasks } from "#pipe";

const due = new Set<() => void>();

/** Calls `end` after every promise job, or at the process's exit if that comes first. */
export function endAfterMicrotasks(end: () => void): void {
  due.add(end);
  afterMicrotasks(() => {
    if (due.delete(end)) end();
  });
}

export function endAllNow(): void {
  for (const end of due) end();
  due.clear();
}
