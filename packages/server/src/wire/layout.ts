// Generated from crates/wire, which documents each constant. To update:
// UPDATE_LAYOUT=1 cargo test -p handoff-wire --test typescript

export const METHODS = ["", "GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"];

export const Kind = {
  Request: 1,
  Response: 2,
  Data: 3,
  Trailers: 4,
  Credit: 5,
  Discard: 6,
  Written: 7,
  Abort: 8,
  Release: 9,
  Input: 10,
  Open: 11,
  Close: 12,
  Subscribe: 13,
  Unsubscribe: 14,
  Publish: 15,
  Times: 16,
  Log: 17,
  Idle: 18,
  Stopped: 19,
  Read: 20,
  Rerouted: 21,
  StallTimeout: 22,
  Taken: 23,
  Flush: 24,
  Behind: 25,
  NoFile: 26,
  Call: 27,
  Connect: 28,
  Certificate: 29,
  Answer: 30,
  Failure: 31,
  Unread: 32,
  Join: 33,
  CallTime: 34,
  Ping: 35,
  Free: 36,
  Missed: 37,
} as const;

export const Opcode = {
  Text: 1,
  Binary: 2,
  Close: 8,
  Ping: 9,
  Pong: 10,
} as const;

export const AbortReason = {
  Disconnected: 1,
  BodyTooLarge: 2,
  BodyMalformed: 3,
  BodyTimedOut: 4,
  BodyUnread: 5,
  InvalidResponse: 6,
  Overloaded: 7,
  NoThread: 8,
} as const;

export const Failure = {
  ConnectTimeout: 1,
  Undelivered: 2,
  HeadTimeout: 3,
  BodyTimeout: 4,
  Closed: 5,
  System: 6,
  Tls: 7,
  HeadTooLarge: 8,
  MalformedHead: 9,
  MalformedBody: 10,
  UnexpectedStatus: 11,
  StreamReset: 12,
  GoAway: 13,
  Abandoned: 14,
} as const;

export const Release = {
  Done: 0,
  Running: 1,
} as const;

export const ClaimWord = {
  NEXT: 0,
  PASSED: 1,
  IS_AWAITED: 2,
} as const;

export const Flag = {
  ASCII: 4,
  REPLY: 8,
  END: 16,
  PLAIN_URL: 32,
  UPGRADABLE: 64,
  TIMED: 128,
  TYPE_TEXT: 256,
  TYPE_JSON: 512,
  WATCHED: 1024,
  READING: 2048,
  RECEIPT: 4096,
  ROUTED: 8192,
  FILE: 16384,
  FIXED: 32768,
  SHARED: 65536,
  COMPRESSIBLE: 131072,
  NARROW: 262144,
  TRACKED: 524288,
  COLLECTS: 1048576,
  FILLS_WINDOW: 2097152,
  REUSED: 4194304,
  PROXIED: 8388608,
} as const;

export const Packing = {
  URL_LENGTH: 4,
  CLOSE_CODE: 4,
  COMPRESS_MASK: 4,
  FIRST_CALL_SLOT: 536871424,
} as const;

export const Window = {
  TO_JS: 1048576,
  FROM_JS: 65536,
  NARROW: 8192,
  CHUNK_COST: 128,
} as const;
