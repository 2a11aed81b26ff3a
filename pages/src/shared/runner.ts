// What every page's form does: run, show progress, cancel, and say truly how the run ended.

import { messageOf, unlessAborted } from "./basics.js";
import { make, say, warn } from "./dom.js";
import { refreshHeader } from "./header.js";
import { ServerStopped } from "./lab.js";
import { keepFields } from "./preferences.js";
import type { Result } from "./result-fields.js";
import { Watchdog } from "./watchdog.js";

const LAST_CHECK_MS = 1500;

/** What a page's work is given for one submission of its form. */
export interface Run {
  fields: Record<string, string>;
  /** A signal that aborts on Cancel, and when the server stops. */
  signal: AbortSignal;
  /**
   * Shows progress. Call it only when the run has moved on, since it also resets the watchdog. With
   * no `share`, the bar shows no amount.
   */
  progress(text: string, share?: number): void;
}

/** What the runner needs from a page's results panel, to say what a run has kept. */
export interface Results<T extends Result> {
  /** The results that this page has added so far. */
  readonly added: T[];
  /** Words how many results these are, as in "3 results". */
  count(results: T[]): string;
  /** A warning that is set while some results could not be stored. */
  readonly warning: string | undefined;
}

/**
 * Runs `work` when the form is submitted, and shows the text that it returns. The body's
 * `data-state` is for scripts to wait on.
 */
export function runOnSubmit<T extends Result>(
  form: HTMLFormElement,
  results: Results<T>,
  work: (run: Run) => Promise<string>,
): void {
  const submits = [...form.querySelectorAll<HTMLButtonElement>("[type=submit]")];
  const others = [...form.querySelectorAll<HTMLButtonElement>("fieldset, [type=button]")];
  const cancel = make("button", { type: "button", id: "cancel", disabled: true }, "Cancel");
  const bar = make("progress", { hidden: true, ariaLabel: "Progress" });
  const status = make("p", { id: "status", role: "status" });
  form.querySelector(".actions")?.append(cancel);
  form.append(bar, status);
  keepFields(form);

  const setRunning = (running: boolean): void => {
    for (const control of others) control.disabled = running;
    // An aria-disabled button keeps the focus, so a second Enter falls on it, and does nothing.
    for (const button of submits) Object.assign(button, { disabled: false, ariaDisabled: running });
    cancel.disabled = !running;
    bar.hidden = !running;
    // Without aria-busy, a screen reader would read out every step.
    status.ariaBusy = `${running}`;
    document.body.dataset.state = running ? "running" : "idle";
  };

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (document.body.dataset.state === "running") return;
    const fields = Object.fromEntries(new FormData(form, event.submitter)) as Run["fields"];
    const controller = new AbortController();
    const { signal } = controller;
    cancel.onclick = () => controller.abort();
    // Firefox fails a page's requests as soon as it is left, while its script still runs.
    addEventListener("beforeunload", () => controller.abort(), { signal });
    let last = { text: "", share: undefined as number | undefined };
    const onStall = (seconds: number): void => {
      if (seconds === 0) say(status, last.text);
      else warn(status, describeStall(seconds));
    };
    const watchdog = new Watchdog(signal, (error) => controller.abort(error), onStall);
    const progress = (text: string, share?: number): void => {
      if (signal.aborted || (text === last.text && share === last.share)) return;
      last = { text, share };
      watchdog.noteProgress();
      say(status, text);
      if (share === undefined) bar.removeAttribute("value");
      else bar.value = share;
    };
    // A disabled control loses the focus, so the submit button holds the focus during the run.
    const [focused, button] = [
      document.activeElement as HTMLElement,
      event.submitter ?? submits[0],
    ];
    const lendsFocus = others.some((control) => control.contains(focused));
    if (lendsFocus) button.focus({ preventScroll: true });
    setRunning(true);
    progress("Starting");
    // A phone that locks its screen slows or stops the page.
    const awake = navigator.wakeLock?.request("screen").catch(() => undefined);
    const before = results.added.length;
    const ending = await endingOf(work({ fields, signal, progress }), signal, () =>
      describeKept(results, results.added.slice(before)),
    );
    controller.abort();
    const frozen = results.added.slice(before).filter(({ frozenMs }) => frozenMs !== undefined);
    const warnings = [
      ...(frozen.length > 0
        ? [`The server froze, which leaves out ${results.count(frozen)}.`]
        : []),
      ...(results.warning ? [results.warning] : []),
    ];
    const text = [ending.text, ...warnings].join(" ");
    if (ending.isProblem || warnings.length > 0) warn(status, text);
    else say(status, text);
    void awake?.then((lock) => lock?.release());
    const holder = document.activeElement;
    setRunning(false);
    if (holder === cancel) button.focus({ preventScroll: true });
    else if (holder === button && lendsFocus) focused.focus({ preventScroll: true });
  };
  setRunning(false);
  refreshHeader().catch((error) => say(status, messageOf(error), true));
}

async function endingOf(
  work: Promise<string>,
  signal: AbortSignal,
  kept: () => string,
): Promise<{ text: string; isProblem: boolean }> {
  const ending = await unlessAborted(work, signal).then(
    (text) => ({ text, isProblem: false }),
    (error) => ({ text: messageOf(error), isProblem: true }),
  );
  const hasStopped = signal.aborted ? signal.reason instanceof ServerStopped : await isStopped();
  if (hasStopped) {
    const text = `The server stopped. ${kept()} Start it again to go on.`;
    return { text, isProblem: true };
  }
  return signal.aborted ? { text: `Cancelled. ${kept()}`, isProblem: false } : ending;
}

/**
 * Checks the server after a run. One that stops gracefully lets the last request end, which would
 * otherwise look like success.
 */
function isStopped(): Promise<boolean> {
  return refreshHeader(AbortSignal.timeout(LAST_CHECK_MS)).then(
    () => false,
    (error) => error instanceof ServerStopped,
  );
}

function describeKept<T extends Result>(results: Results<T>, added: T[]): string {
  return added.length === 0
    ? "This run had no result yet."
    : `Kept from this run: ${results.count(added)}.`;
}

function describeStall(seconds: number): string {
  return `Stalled: the server has not answered for ${seconds} s. It may be frozen, or the link to it full. Wait, or cancel.`;
}
