// Checks on single options. Each error names the option, what it takes and what it got.

import { inspect } from "node:util";
import { HandoffError, invalidOption } from "../errors.js";

export const KIB = 1024;
export const MIB = 1024 * KIB;
const YEAR = 365 * 24 * 3600;

interface TypeByName {
  function: (...args: never[]) => unknown;
  string: string;
  boolean: boolean;
  object: Record<string, unknown>;
}

/** Each number's default, least and greatest value. */
type Ranges = Record<string, readonly [number, number, number]>;

export function mustBe(name: string, expected: string, value: unknown): Error {
  const shown = inspect(value, {
    depth: 0,
    breakLength: Number.POSITIVE_INFINITY,
    maxStringLength: 80,
  });
  return invalidOption(`${name} must be ${expected}, not ${shown}`);
}

/**
 * Returns the error for an option of `Bun.serve` that Handoff lacks. Ignoring such an option would
 * quietly change what the app does.
 */
export function unsupported(name: string, advice = ""): Error {
  const message = `Bun's option "${name}" is not supported${advice && `; ${advice}`}`;
  return new HandoffError("ERR_HANDOFF_UNSUPPORTED_OPTION", message);
}

export function typed<Type extends keyof TypeByName>(
  name: string,
  value: unknown,
  type: Type,
): TypeByName[Type] | undefined {
  if (value === undefined || value === null) return undefined;
  const actual: string = typeof value;
  if (actual !== type) throw mustBe(name, `${type === "object" ? "an" : "a"} ${type}`, value);
  return value as TypeByName[Type];
}

function wholeNumber(name: string, value: unknown, least: number, greatest: number): number {
  if (
    typeof value === "number" &&
    Math.floor(value) === value &&
    value >= least &&
    value <= greatest
  ) {
    return value;
  }
  const range = Number.isFinite(greatest) ? `from ${least} to ${greatest}` : `of at least ${least}`;
  throw mustBe(name, `a whole number ${range}`, value);
}

/**
 * Checks a whole number that may also be given as digits, as flags and environment variables are.
 */
export function wholeNumberOrDigits(
  name: string,
  value: unknown,
  least: number,
  greatest: number,
): number {
  const isDigits = typeof value === "string" && /^\s*\d+\s*$/.test(value);
  return wholeNumber(name, isDigits ? Number(value) : value, least, greatest);
}

export function wholeNumbers<R extends Ranges>(
  prefix: string,
  ranges: R,
  read: (name: string) => unknown,
): Record<keyof R, number> {
  const entries = Object.entries(ranges).map(([name, [fallback, least, greatest]]) => [
    name,
    wholeNumber(prefix + name, read(name) ?? fallback, least, greatest),
  ]);
  return Object.fromEntries(entries);
}

export function seconds(name: string, value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= YEAR) return value;
  throw mustBe(name, `a number of seconds from 0 (no limit) to ${YEAR}`, value);
}

export function oneOf<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw mustBe(name, `one of ${choices.join(", ")}`, value);
}

export function onlyKeys(name: string, value: object, known: string[]): void {
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray === undefined) return;
  throw invalidOption(
    `${name} has no option ${JSON.stringify(stray)}; it takes ${known.join(", ")}`,
  );
}

/** Removes the brackets that an IPv6 address has in a URL. */
export function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}
