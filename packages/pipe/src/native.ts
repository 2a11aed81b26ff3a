// What the `handoff-pipe` crate takes from JavaScript, and the calls that it gives back.

/** The crate's `node::PipeOptions`. */
export interface NativeOptions {
  carrier: string;
  inlineLimit: number;
  doorbell(): void;
  memory: Uint8Array | undefined;
}

/** The crate's `node::PipeCalls`, which describes each call. */
export interface NativeCalls {
  take(inbox: Uint8Array): number;
  give(outbox: Uint8Array, length: number, wakes: boolean): void;
  wake(): void;
  /** Whether the native end last ran on another core than this thread is on. */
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
