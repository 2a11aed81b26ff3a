// One ndt7 test's result, as it is saved.

import { amount, everyResult, label, type ResultKind } from "../shared/saved-results.js";
import { z } from "../shared/schema.js";

export const ndt7Schema = z.object({
  ...everyResult,
  direction: z.enum(["download", "upload"]),
  outcome: z.enum(["ok", "failed"]),
  reason: label.optional(),
  // Each end's last measurement. They are not taken at the same moment.
  browserBytes: amount.optional(),
  browserMs: amount.optional(),
  serverBytes: amount.optional(),
  serverMs: amount.optional(),
  minRttMs: amount.optional(),
  retransmittedBytes: amount.optional(),
});

export type Ndt7Result = z.infer<typeof ndt7Schema>;

export const NDT7: ResultKind<Ndt7Result> = { name: "ndt7", schema: ndt7Schema };
