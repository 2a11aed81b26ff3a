// The fast `Headers` class, and the functions by which this package reaches its private state.

import { type InspectOptions, inspect } from "node:util";
import { separatorOf } from "../field-names.js";
import { HeadersIterator, sortAndCombine } from "./header-order.js";
import { headerName, headerValue } from "./header-syntax.js";
import { borrowTheRest, type HeadersInit, NativeHeaders, passFor } from "./native.js";
import type { FieldSource, UpstreamFields } from "./source.js";

type Entry = [string, string];

/** Makes Headers that ask `source` for each field, and list it only if changed or iterated. */
export let headersOf: (source: FieldSource) => Headers;
/** Makes Headers that take over a list of checked lower-case names and their values. */
export let headersFrom: (fields: string[]) => Headers;
/** Notes that `headers` are a copy of a `fetch` result's. Copies of `headers` keep that link. */
export let markFetched: (headers: Headers, upstream: UpstreamFields) => void;
export let upstreamOf: (headers: Headers) => UpstreamFields | undefined;
/**
 * Makes every change to `headers` throw, as on a result of Node's `fetch`. With `like`, it does so
 * only if `like` is immutable. An ordinary copy of immutable headers can be changed.
 */
export let makeImmutable: (headers: Headers, like?: Headers) => void;
/** Returns the headers' own list of lower-case names and their values, alternating. */
export let fieldsOf: (headers: Headers) => string[];
let sortedFieldsOf: (headers: Headers) => string[];

const nameAt = (fields: string[], index: number): string => fields[index];
const valueAt = (fields: string[], index: number): string => fields[index + 1];
const entryAt = (fields: string[], index: number): Entry => [fields[index], fields[index + 1]];

/**
 * A `Headers` that passes for Node's, and has Bun's extra members. It keeps its fields in a flat
 * list, and those of a received message stay unparsed until they are changed or listed.
 */
export class Headers {
  #source: FieldSource | undefined;
  #upstream: UpstreamFields | undefined;
  #parsed: string[] | undefined;
  /** The sorted fields that iteration yields. Any change drops them. */
  #sorted: string[] | undefined;
  #isImmutable = false;

  constructor(init?: HeadersInit | Headers) {
    if (init !== undefined) this.#fill(init);
  }

  get(name: string): string | null {
    const lower = headerName(name);
    if (this.#source !== undefined) return this.#source.get(lower);
    const fields = this.#fields();
    let joined: string | null = null;
    for (let index = 0; index < fields.length; index += 2) {
      if (fields[index] !== lower) continue;
      joined =
        joined === null ? fields[index + 1] : joined + separatorOf(lower) + fields[index + 1];
    }
    return joined;
  }

  has(name: string): boolean {
    return this.get(name) !== null;
  }

  getSetCookie(): string[] {
    const fields = this.#fields();
    const cookies: string[] = [];
    for (let index = 0; index < fields.length; index += 2) {
      if (fields[index] === "set-cookie") cookies.push(fields[index + 1]);
    }
    return cookies;
  }

  append(name: string, value: string): void {
    this.#fieldsToChange().push(headerName(name), headerValue(value));
    this.#sorted = undefined;
  }

  set(name: string, value: string): void {
    const lower = headerName(name);
    const checked = headerValue(value);
    this.#remove(lower).push(lower, checked);
  }

  delete(name: string): void {
    this.#remove(headerName(name));
  }

  forEach(visit: (value: string, name: string, headers: this) => void, thisArg?: unknown): void {
    for (const [name, value] of this.entries()) visit.call(thisArg, value, name, this);
  }

  entries(): IterableIterator<Entry> {
    return new HeadersIterator(this, sortedFieldsOf, entryAt);
  }

  keys(): IterableIterator<string> {
    return new HeadersIterator(this, sortedFieldsOf, nameAt);
  }

  values(): IterableIterator<string> {
    return new HeadersIterator(this, sortedFieldsOf, valueAt);
  }

  [Symbol.iterator](): IterableIterator<Entry> {
    return this.entries();
  }

  /** `toJSON`, `count` and `getAll` are Bun's additions to the standard. */
  toJSON(): Record<string, string | string[]> {
    const fields: Record<string, string | string[]> = Object.fromEntries(this);
    if (this.has("set-cookie")) fields["set-cookie"] = this.getSetCookie();
    return fields;
  }

  get count(): number {
    return sortedFieldsOf(this).length / 2;
  }

  getAll(name: string): string[] {
    if (headerName(name) !== "set-cookie") throw new TypeError('getAll takes only "set-cookie"');
    return this.getSetCookie();
  }

  [inspect.custom](_depth: number, options: InspectOptions): string {
    return inspect(new NativeHeaders([...this]), options);
  }

  #fill(init: NonNullable<HeadersInit> | Headers): void {
    if (typeof init !== "object" || init === null) {
      throw new TypeError("Headers takes an object, or a list of name and value pairs");
    }
    if (#source in init) {
      this.#source = init.#source;
      this.#upstream = init.#upstream;
      this.#parsed = init.#parsed?.slice();
      return;
    }
    const fields = this.#fields();
    if (Symbol.iterator in init) {
      for (const item of init as Iterable<Iterable<unknown>>) {
        const pair = typeof item === "object" ? [...item] : [];
        if (pair.length !== 2) throw new TypeError("each header must be a name and value pair");
        fields.push(headerName(pair[0]), headerValue(pair[1]));
      }
    } else {
      for (const name of Object.keys(init)) {
        fields.push(headerName(name), headerValue(init[name]));
      }
    }
  }

  #fields(): string[] {
    if (this.#parsed === undefined) {
      this.#parsed = this.#source === undefined ? [] : this.#source.list();
      this.#source = undefined;
    }
    return this.#parsed;
  }

  #fieldsToChange(): string[] {
    if (this.#isImmutable) throw new TypeError("immutable");
    return this.#fields();
  }

  #remove(lower: string): string[] {
    const fields = this.#fieldsToChange();
    let kept = 0;
    for (let index = 0; index < fields.length; index += 2) {
      if (fields[index] === lower) continue;
      fields[kept++] = fields[index];
      fields[kept++] = fields[index + 1];
    }
    if (kept < fields.length) fields.length = kept;
    this.#sorted = undefined;
    return fields;
  }

  static {
    headersOf = (source) => {
      const headers = new Headers();
      headers.#source = source;
      return headers;
    };
    headersFrom = (fields) => {
      const headers = new Headers();
      headers.#parsed = fields;
      return headers;
    };
    markFetched = (headers, upstream) => {
      headers.#upstream = upstream;
    };
    makeImmutable = (headers, like) => {
      headers.#isImmutable = like === undefined || like.#isImmutable;
    };
    upstreamOf = (headers) => headers.#upstream;
    fieldsOf = (headers) => headers.#fields();
    sortedFieldsOf = (headers) => {
      headers.#sorted ??= sortAndCombine(headers.#fields());
      return headers.#sorted;
    };
  }
}

passFor(Headers, NativeHeaders);
const twin = (headers?: Headers): object => new NativeHeaders([...(headers ?? [])]);
borrowTheRest(Headers, NativeHeaders, twin, twin);
