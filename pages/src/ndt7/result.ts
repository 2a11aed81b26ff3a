// One ndt7 test's result, as it is saved.

import * as z from "zod/mini";
import { amount, everyResult, label, type ResultKind } from "../shared/result-fields.js";

const figure = z.optional(amount);
/** All of one end's measurements, each as `ms:bytes`, with spaces between them. */
const curve = z.optional(z.string().check(z.maxLength(4000), z.regex(/^[\d: ]*$/)));

/** A download or upload test, as the browser and the server each measured it. */
export const ndt7Schema = z.object({
  ...everyResult,
  direction: z.enum(["download", "upload"]),
  outcome: z.enum(["ok", "failed"]),
  reason: z.optional(label),
  // These are each end's last measurement. The two are not taken at the same moment.
  browserBytes: figure,
  browserMs: figure,
  serverBytes: figure,
  serverMs: figure,
  minRttMs: figure,
  retransmittedBytes: figure,
  browserCurve: curve,
  serverCurve: curve,
});

export type Ndt7Result = z.infer<typeof ndt7Schema>;

export const NDT7: ResultKind<Ndt7Result> = { name: "ndt7", schema: ndt7Schema };
