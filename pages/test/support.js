import { after, before, describe } from "node:test";
import { BROWSER_NAMES, launchBrowser, whyMissing } from "../../bench/dist/shared/browsers.js";
import { startLab } from "../../bench/dist/shared/lab.js";
import { loadPage } from "../../bench/dist/shared/tab.js";

/** Options for a test. Without the browser it is skipped, except in CI, where it fails. */
export function needsBrowser(name) {
  const why = whyMissing(name);
  if (why && process.env.CI) throw new Error(why);
  return why ? { skip: why } : {};
}

export const SLOW_LINK = { rtt: 20, megabits: 5, lossPercent: 0 };

export async function labFor(t, ...flags) {
  const lab = await startLab(flags);
  t.after(() => lab.child.stop());
  return lab;
}

/** `define` gets the browser's name, and a function that opens a tab whose errors fail the test. */
export function inEveryBrowser(title, define, names = BROWSER_NAMES) {
  for (const name of names) {
    describe(`${title} (${name})`, { timeout: 600_000, ...needsBrowser(name) }, () => {
      let browser;
      before(async () => {
        browser = await launchBrowser(name);
      });
      after(() => browser?.close());
      define(name, async (t, url) => {
        const page = await browser.newPage();
        const errors = [];
        // Firefox reports a WebSocket that breaks as an error of the page.
        const isOfSocket = ({ message }) => /^The connection to ws.* was interrupted/.test(message);
        page.on("pageerror", (error) => isOfSocket(error) || errors.push(error));
        page.setDefaultTimeout(90_000);
        t.after(async () => {
          await page.close();
          if (errors.length > 0) throw errors[0];
        });
        await loadPage(page, url);
        return page;
      });
    });
  }
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

export function untilText(page, selector, pattern) {
  const matches = (query, source) =>
    new RegExp(source).test(document.querySelector(query)?.textContent);
  return page.waitForFunction(matches, { polling: 20 }, selector, pattern.source);
}

/** From now on, the page keeps each text of its status line in `statuses`. */
export function noteStatuses(page) {
  return page.$eval("#status", (line) => {
    globalThis.statuses = [];
    new MutationObserver(() => statuses.push(line.textContent)).observe(line, { childList: true });
  });
}

/** The name and text of the file that a button saves. */
export function savedBy(page, selector) {
  return page.$eval(selector, async (button) => {
    const { createObjectURL } = URL;
    const saved = {};
    URL.createObjectURL = (blob) => {
      saved.text = blob.text();
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = function () {
      saved.name = this.download;
    };
    button.click();
    URL.createObjectURL = createObjectURL;
    return { name: saved.name, text: await saved.text };
  });
}

export function chooseFile(page, selector, { name, text }) {
  const choose = (input, fileName, content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], fileName));
    input.files = transfer.files;
    return input.onchange();
  };
  return page.$eval(selector, choose, name, text);
}
