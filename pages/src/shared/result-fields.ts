// The fields that every page's results have in common. A result is flat, so that it is also a row
// of CSV.
//
// Old results must stay readable: add only optional fields. To change what a field means, raise the
// version and keep a reader for the old one.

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

/** The fields of every result that involves the server. */
export const everyResult = {
  ...anyResult,
  /** The server's mode. */
  mode: label,
  protocol: label,
  /** How long the server froze during the measurement. Such a result counts in no figure. */
  frozenMs: z.optional(amount),
};

/** A saved result of any page: a flat record with an id, a time and a device. */
export type Result = z.infer<z.ZodMiniObject<typeof anyResult>> &
  Record<string, string | number | undefined>;

/** What the store, the panel and the file formats need to know about one page's results. */
export interface ResultKind<T extends Result> {
  /** The name of the kind, which is also the page's name. */
  name: string;
  schema: z.ZodMiniObject & z.ZodMiniType<T>;
  /** Words how many results there are, for a page that does not count each one separately. */
  count?(results: T[]): string;
}

/** Returns a check that an "ok" result has all of these fields, and that any other has none. */
export function figuresOnlyWhenOk(fields: string[]) {
  return z.superRefine((result: Record<string, unknown>, context) => {
    const isOk = result.outcome === "ok";
    const wrong = fields.find((field) => (result[field] !== undefined) !== isOk);
    const message = isOk ? "it is missing" : "only a result that is ok has figures";
    if (wrong) context.addIssue({ code: "custom", path: [wrong], message });
  });
}
