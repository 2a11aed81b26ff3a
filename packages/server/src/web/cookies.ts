// Cookies (RFC 6265), with the shape and the defaults of Bun's classes.

import { unescape as percentDecode } from "node:querystring";
import libraries from "../libraries.cjs";

const NAME = /^[!-:<>-~]+$/;
const ATTRIBUTE = /^[ -:<-~]*$/;
const SAME_SITE = { strict: "Strict", lax: "Lax", none: "None" };

/** The name, value and attributes of a cookie to set. */
export interface CookieInit {
  name?: string;
  value?: string;
  domain?: string | null;
  /** The path under which the cookie is sent. The default is `/`. If empty, the browser chooses. */
  path?: string;
  /** When the cookie expires. A number is a Unix time in seconds. */
  expires?: Date | number | string;
  /** The cookie's lifetime in seconds. */
  maxAge?: number;
  secure?: boolean;
  httpOnly?: boolean;
  partitioned?: boolean;
  /** Which cross-site requests carry the cookie. The default is `lax`. */
  sameSite?: keyof typeof SAME_SITE;
}

/**
 * One cookie with its attributes, which converts to the value of a Set-Cookie field. The
 * constructor throws a TypeError if the name or an attribute is invalid.
 *
 * @example
 * const cookie = new Cookie("theme", "dark", { maxAge: 3600 });
 * cookie.serialize(); // "theme=dark; Path=/; Max-Age=3600; SameSite=Lax"
 */
export class Cookie {
  readonly name: string;
  value: string;
  domain: string | null;
  path: string;
  expires: Date | undefined;
  maxAge: number | undefined;
  secure: boolean;
  httpOnly: boolean;
  sameSite: keyof typeof SAME_SITE;
  partitioned: boolean;
  /** The value of a parsed cookie, which is sent on as it came unless it is changed. */
  readonly #parsedValue: string | undefined;

  /** Takes a name and a value, the text of a Set-Cookie field, or options. */
  constructor(first: string | CookieInit, value?: string, options?: CookieInit) {
    const text =
      value === undefined && typeof first === "string" ? parseSetCookie(first) : undefined;
    const init = typeof first === "string" ? (text ?? { ...options, name: first, value }) : first;
    const { expires } = init;
    this.name = init.name ?? "";
    this.value = `${init.value ?? ""}`;
    this.#parsedValue = text?.value;
    this.domain = init.domain ?? null;
    this.path = init.path ?? "/";
    this.expires =
      expires == null
        ? undefined
        : new Date(typeof expires === "number" ? expires * 1000 : expires);
    this.maxAge = Number.isNaN(init.maxAge) ? undefined : (init.maxAge ?? undefined);
    this.secure = Boolean(init.secure);
    this.httpOnly = Boolean(init.httpOnly);
    this.sameSite = (init.sameSite?.toLowerCase() ?? "lax") as Cookie["sameSite"];
    this.partitioned = Boolean(init.partitioned);
    this.serialize();
  }

  static parse(text: string): Cookie {
    return new Cookie(text);
  }

  static from(name: string, value: string, options?: CookieInit): Cookie {
    return new Cookie(name, value, options);
  }

  isExpired(): boolean {
    return this.maxAge === undefined ? Number(this.expires) < Date.now() : this.maxAge <= 0;
  }

  /**
   * Returns the value of a Set-Cookie field, with the cookie's value percent-encoded. Throws if any
   * part could pass for another attribute or field.
   */
  serialize(): string {
    const { name, domain, path, expires, maxAge, sameSite } = this;
    const checks = {
      name: NAME.test(name),
      domain: ATTRIBUTE.test(domain ?? ""),
      path: ATTRIBUTE.test(path),
      expires: !Number.isNaN(expires?.getTime()),
      maxAge: Number.isFinite(maxAge ?? 0),
      sameSite: Object.hasOwn(SAME_SITE, sameSite),
    };
    const [bad] = Object.entries(checks).find(([, isGood]) => !isGood) ?? [];
    if (bad) throw new TypeError(`the cookie ${JSON.stringify(name)} has an invalid ${bad}`);
    const value = `${this.value}`;
    const isAsItCame = value === this.#parsedValue && ATTRIBUTE.test(value);
    const parts = [
      `${name}=${isAsItCame ? value : encodeURIComponent(value.toWellFormed())}`,
      domain && `Domain=${domain}`,
      path && `Path=${path}`,
      expires && `Expires=${expires.toUTCString()}`,
      maxAge !== undefined && `Max-Age=${Math.trunc(maxAge)}`,
      this.secure && "Secure",
      this.httpOnly && "HttpOnly",
      this.partitioned && "Partitioned",
      `SameSite=${SAME_SITE[sameSite]}`,
    ];
    return parts.filter(Boolean).join("; ");
  }

  toString(): string {
    return this.serialize();
  }

  toJSON(): CookieInit {
    return Object.fromEntries(Object.entries(this).filter(([, value]) => value != null));
  }
}

/**
 * The cookies of a request, and the changes to them. A route's `request.cookies` sends its changes
 * with the response. For any other map, send the result of `toSetCookieHeaders` yourself.
 *
 * @example
 * const cookies = new CookieMap("theme=dark; visits=1");
 * cookies.get("theme"); // "dark"
 * cookies.set("visits", "2", { httpOnly: true });
 * cookies.toSetCookieHeaders(); // ["visits=2; Path=/; HttpOnly; SameSite=Lax"]
 */
export class CookieMap {
  readonly #values = new Map<string, string>();
  readonly #changes = new Map<string, Cookie>();

  /**
   * Takes the text of a Cookie field, or names and values. If a name repeats, its first value
   * counts.
   */
  constructor(init?: string | Record<string, string> | string[][] | null) {
    const pairs =
      typeof init === "string"
        ? parseCookies(init)
        : Array.isArray(init)
          ? init
          : Object.entries(init ?? {});
    for (const [name, value] of pairs) if (!this.#values.has(name)) this.#values.set(name, value);
  }

  get size(): number {
    return this.#values.size;
  }

  get(name: string): string | null {
    return this.#values.get(name) ?? null;
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  set(first: string | Cookie | CookieInit, value?: string, options?: CookieInit): void {
    const cookie = first instanceof Cookie ? first : new Cookie(first, value ?? "", options);
    // The same name with another path or domain is another cookie, as when one moves.
    const key = JSON.stringify([cookie.name, cookie.domain, cookie.path]);
    this.#changes.delete(key);
    this.#changes.set(key, cookie);
    if (cookie.value === "") this.#values.delete(cookie.name);
    else this.#values.set(cookie.name, cookie.value);
  }

  /**
   * Expires a cookie. A browser deletes it only if the domain and path are those that it was set
   * with.
   */
  delete(first: string | CookieInit, options?: CookieInit): void {
    const init = typeof first === "string" ? { ...options, name: first } : first;
    const secure = init.secure || /^__(Host|Secure)-/i.test(init.name ?? "");
    this.set({ ...init, value: "", expires: 0, maxAge: undefined, secure });
  }

  /** Returns a Set-Cookie value for each cookie that has been set or deleted. */
  toSetCookieHeaders(): string[] {
    return [...this.#changes.values()].map(String);
  }

  toJSON(): Record<string, string> {
    return Object.fromEntries(this.#values);
  }

  entries(): IterableIterator<[string, string]> {
    return this.#values.entries();
  }

  keys(): IterableIterator<string> {
    return this.#values.keys();
  }

  values(): IterableIterator<string> {
    return this.#values.values();
  }

  forEach(visit: (value: string, name: string, map: CookieMap) => void): void {
    for (const [name, value] of this.#values) visit(value, name, this);
  }

  [Symbol.iterator](): IterableIterator<[string, string]> {
    return this.entries();
  }
}

function parseCookies(text: string): string[][] {
  const values = libraries.cookie().parseCookie(text, { decode: percentDecode });
  return Object.entries(values as Record<string, string>).filter(([name]) => name !== "");
}

/** An attribute that cannot be read is left out, as a browser does. The value stays as it came. */
function parseSetCookie(text: string): CookieInit {
  const parsed = libraries.cookie().parseSetCookie(text, { decode: (value) => value });
  return {
    ...parsed,
    domain: parsed.domain?.toLowerCase(),
    path: parsed.path?.startsWith("/") ? parsed.path : undefined,
    sameSite: parsed.sameSite as CookieInit["sameSite"],
  };
}
