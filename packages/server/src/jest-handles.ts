// Hides napi-rs's async resource from Jest. napi-rs makes that resource as an addon loads. It lasts
// as long as the process but never keeps it alive. Jest's --detectOpenHandles cannot tell that, and
// would blame every test for it.

import { AsyncResource, createHook } from "node:async_hooks";

const NAPI_RESOURCE = "CustomGC";

/** Calls `load`. Under Jest, it then reports napi-rs's async resource as destroyed. */
export function withoutOpenHandle<Result>(load: () => Result): Result {
  // An async hook slows promises for good, even after it is disabled.
  if (process.env.JEST_WORKER_ID === undefined) return load();
  const ids: number[] = [];
  const hook = createHook({ init: (id, type) => void (type === NAPI_RESOURCE && ids.push(id)) });
  hook.enable();
  try {
    return load();
  } finally {
    hook.disable();
    for (const id of ids) {
      const standIn = new AsyncResource(NAPI_RESOURCE, {
        requireManualDestroy: true,
      }).emitDestroy();
      // Only a resource can report its own end, so the stand-in takes the id of napi-rs's.
      const keys = Object.getOwnPropertySymbols(standIn);
      const key = keys.find((key) => key.description === "async_id_symbol") as symbol;
      Object.assign(standIn, { [key]: id }).emitDestroy();
    }
  }
}
