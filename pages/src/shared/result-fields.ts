// What every page's results have in common. Old ones must stay readable: add only optional fields,
// and raise the version, with a reader for the old one, to change what a field means. A result is
// flat, so that it is also a row of CSV.

import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";

// The pages' security policy forbids the code that zod would otherwise generate.
z.config({ ...english(), jitless: true });

export const VERSION = 1;

export const amount = z.number().check(z.nonnegative());
export const count = z.int().check(z.positive());
export const label = z.string().check(z.maxLength(200));

export const anyResult = {
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  time: z.iso.datetime({ offset: true }),
  /** The browser, or the name that the user gave it. */
  device: label,
};

/** For what involves the server. */
export const everyResult = {
  ...anyResult,
  /** The server's handoff. */
  mode: label,
  protocol: label,
  /** For how long the server froze during it. Such a result counts in no figure. */
  frozenMs: z.optional(amount),
};

export type Result = z.infer<z.ZodMiniObject<typeof anyResult>> &
  Record<string, string | number | undefined>;

export interface ResultKind<T extends Result> {
  /** Also the page's name. */
  name: string;
  schema: z.ZodMiniObject & z.ZodMiniType<T>;
  /** Says how many there are, if not by counting each. */
  count?(results: T[]): string;
}

/** A result that is ok has all of these fields, and any other has none. */
export function figuresOnlyWhenOk(fields: string[]) {
  return z.superRefine((result: Record<string, unknown>, context) => {
    const isOk = result.outcome === "ok";
    const wrong = fields.find((field) => (result[field] !== undefined) !== isOk);
    const message = isOk ? "it is missing" : "only a result that is ok has figures";
    if (wrong) context.addIssue({ code: "custom", path: [wrong], message });
  });
}
