// Drives one of the lab's pages in a browser tab, through the page's own form.

import type { Browser, Page } from "puppeteer-core";
import { type BrowserName, type Http3Origins, launchBrowser } from "./browsers.js";

const CLOSE_TIMEOUT_MS = 5000;

/** The values to put in a page's form, by the name of each field. */
export type Fields = Record<string, string | number>;

/** What a page shows and has stored once its run has ended. */
export interface Submitted {
  /** The text of the page's status line. */
  status: string;
  /** The results that the page saved, oldest first. */
  results: unknown[];
}

/**
 * A browser with one tab, launched at its first use. After any failure the browser is closed, and
 * the next use starts a new one. The owner must call `close` at the end.
 */
export class Tab {
  version = "unknown";
  readonly #launch: () => Promise<Browser>;
  #open: { browser: Browser; page: Page; crash: Promise<never> } | undefined;
  #url = "";

  constructor(name: BrowserName, http3?: Http3Origins) {
    this.#launch = () => launchBrowser(name, { http3 });
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Loads `url`, unless it is loaded, and gives `work` the page. */
  async use<T>(url: string, timeoutSeconds: number, work: (page: Page) => Promise<T>): Promise<T> {
    this.#open ??= await this.#start();
    const { page, crash } = this.#open;
    const loadAndWork = async (): Promise<T> => {
      if (this.#url !== url) await loadPage(page, url);
      this.#url = url;
      return work(page);
    };
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      const error = new Error(`The tab crashed or hung: it gave no answer in ${timeoutSeconds} s`);
      timer = setTimeout(reject, Math.min(timeoutSeconds * 1000, 2 ** 31 - 1), error);
    });
    try {
      return await Promise.race([crash, late, loadAndWork()]);
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    const browser = this.#open?.browser;
    this.#open = undefined;
    this.#url = "";
    const timer = setTimeout(() => browser?.process()?.kill("SIGKILL"), CLOSE_TIMEOUT_MS);
    await browser?.close().catch(() => {});
    clearTimeout(timer);
  }

  async #start(): Promise<{ browser: Browser; page: Page; crash: Promise<never> }> {
    const browser = await this.#launch();
    this.version = (await browser.version()).replace(/^.*\//, "");
    const page = await browser.newPage();
    const crash = new Promise<never>((_, reject) => {
      page.on("error", () => reject(new Error("The tab crashed")));
      browser.on("disconnected", () => reject(new Error("The browser crashed")));
    });
    crash.catch(() => {});
    return { browser, page, crash };
  }
}

export async function loadPage(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForSelector("#connection:not(:empty)");
}

/**
 * Waits until the page uses HTTP/3. Firefox moves from HTTP/2 some time after it has seen Alt-Svc.
 */
export function awaitHttp3(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let tries = 0; tries < 100; tries++) {
      const { href } = new URL(`/lab/ping?${Math.random()}`, location.href);
      performance.clearResourceTimings();
      await (await fetch(href)).text();
      await new Promise((later) => setTimeout(later, 20));
      const [entry] = performance.getEntriesByName(href) as PerformanceResourceTiming[];
      if (entry?.nextHopProtocol === "h3") return;
    }
    throw new Error("The browser did not take up HTTP/3");
  });
}

/**
 * Fills in the form and presses a button. A `<select>` gains an option for any value that it lacks.
 */
export function startRun(page: Page, fields: Fields, button = "run"): Promise<void> {
  const start = (values: Fields, id: string): void => {
    const { elements } = document.getElementById("form") as HTMLFormElement;
    for (const [name, value] of Object.entries(values)) {
      const field = elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
      if ("options" in field && ![...field.options].some((option) => option.value === `${value}`)) {
        field.append(new Option(`${value}`));
      }
      field.value = `${value}`;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    document.getElementById(id)?.click();
  };
  return page.evaluate(start, fields, button);
}

/** Waits for the page's run to end, without polling, which would take CPU from what is measured. */
export function runEnded(page: Page): Promise<Submitted> {
  return page.evaluate(async () => {
    while (document.body.dataset.state !== "idle") {
      await new Promise((changed) =>
        new MutationObserver(changed).observe(document.body, { attributes: true }),
      );
    }
    const saved = Object.entries(localStorage).filter(([key]) => /^handoff:\d+:/.test(key));
    return {
      status: document.getElementById("status")?.textContent ?? "",
      results: saved
        .map(([, json]) => JSON.parse(json))
        .sort((a, b) => a.time.localeCompare(b.time)),
    };
  });
}

/** Runs the form, and takes the results out of the page, so that it has little to draw. */
export async function submit(page: Page, fields: Fields, button?: string): Promise<Submitted> {
  await startRun(page, fields, button);
  const submitted = await runEnded(page);
  await page.evaluate(() => localStorage.clear());
  return submitted;
}
