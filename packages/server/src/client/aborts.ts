// Aborts calls when their signal aborts.
//
// Many calls may share one signal, and Node warns of a leak from the eleventh listener on. So each
// signal has one listener for all of its calls, for as long as any of them is open.

import { addAbortListener } from "node:events";
import { hiddenField } from "../web/hidden-field.js";

/** A call that a signal can abort. The signal keeps it alive from `follow` until `unfollow`. */
export interface Abortable {
  abort(reason: unknown): void;
}

const followers = hiddenField<{ calls: Set<Abortable>; listener: Disposable } | undefined>();

export function follow(signal: AbortSignal, call: Abortable): void {
  const known = followers.get(signal);
  if (known?.calls.add(call)) return;
  const calls = new Set([call]);
  const listener = addAbortListener(signal, () => {
    for (const each of calls) each.abort(signal.reason);
  });
  followers.set(signal, { calls, listener });
}

export function unfollow(signal: AbortSignal, call: Abortable): void {
  const known = followers.get(signal);
  if (!known?.calls.delete(call) || known.calls.size > 0) return;
  known.listener[Symbol.dispose]();
  followers.set(signal, undefined);
}
