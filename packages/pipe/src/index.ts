// Carries messages between an addon and JavaScript. The `handoff-pipe` crate is the addon's half. A
// `Port` carries bytes with backpressure, and `openPipe` is the layer below it.

export { BlockPool, type NativeBlock } from "./blocks.js";
export { type Carrier, openPipe } from "./carriers/index.js";
export type { Payload } from "./frames.js";
export { collectAll, collectYoung } from "./garbage.js";
export { afterMicrotasks, inNextTurn, isThenable, nextTick } from "./later.js";
export { RingCapacity } from "./layout.js";
export type { NativeCalls, NativeOptions } from "./native.js";
export type { Pipe, PipeOptions, Receiver } from "./pipe.js";
export { INLINE_LIMIT } from "./pipe.js";
export { type Connect, Port, type PortOptions } from "./port.js";
