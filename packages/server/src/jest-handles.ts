// napi-rs makes an async resource as an addon loads, which lasts as long as the process and never
// keeps it alive. Jest's --detectOpenHandles cannot tell that, and would blame every test for it.

import { AsyncResource, createHook } from "node:async_hooks";

const NAPI_RESOURCE = "CustomGC";

/** Under Jest, reports that resource as destroyed once `load` has made it. */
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
      // Only a resource can report its own end, so this one takes the other's id.
      const keys = Object.getOwnPropertySymbols(standIn);
      const key = keys.find((key) => key.description === "async_id_symbol") as symbol;
      Object.assign(standIn, { [key]: id }).emitDestroy();
    }
  }
}
