// What the `handoff-pipe` crate takes from JavaScript, and the calls that it gives back.

/**
 * What JS gives the addon to open its end of a pipe. It mirrors the crate's `node::PipeOptions`.
 */
export interface NativeOptions {
  carrier: string;
  inlineLimit: number;
  doorbell(): void;
  memory: Uint8Array | undefined;
}

/**
 * The functions by which JS drives the native end of one pipe. They mirror the crate's
 * `node::PipeCalls`, which describes them.
 */
export interface NativeCalls {
  take(inbox: Uint8Array): number;
  give(outbox: Uint8Array, length: number, wakes: boolean): void;
  wake(): void;
  /** Returns whether the native end last ran on a different processor core from this thread. */
  hasOwnCore(): boolean;
  lingers(hadWork: boolean): boolean;
  takeAttachment(mayLend: boolean): ArrayBuffer | Buffer;
  detach(buffer: ArrayBufferLike): void;
  beginDraft(length: number): ArrayBuffer;
  attachDraft(draft: ArrayBuffer): void;
  attachBytes(bytes: Uint8Array): void;
  attachBlock(handle: object, start: number, length: number): void;
  attachString(text: string, length: number): void;
}
