// Node's timers count whole milliseconds, so one may fire up to 2 ms early. This makes all do so, by more.

const onTime = setTimeout;
globalThis.setTimeout = (callback, ms, ...args) => onTime(callback, Math.max(1, ms - 20), ...args);
