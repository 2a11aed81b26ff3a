// What every page's form does: run, show progress, cancel, and say truly how the run ended.

import { plural } from "handoff-figures/format";
import { messageOf, unlessAborted } from "./basics.js";
import { make, say, warn } from "./dom.js";
import { refreshHeader } from "./header.js";
import { ServerStopped } from "./lab.js";
import { keepFields } from "./preferences.js";
import { Watchdog } from "./watchdog.js";

const LAST_CHECK_MS = 1500;

export interface Run {
  fields: Record<string, string>;
  /** Aborts on Cancel, and when the server stops. */
  signal: AbortSignal;
  /** Call only when the run has moved on. With no `share`, the bar shows no amount. */
  progress(text: string, share?: number): void;
}

export interface Results {
  /** How many transfers, tests or runs this page has added so far. */
  readonly finished: number;
  /** Set while some could not be stored. */
  readonly warning: string | undefined;
}

/** `work` returns what to say at its end. `data-state` on the body is for scripts to wait on. */
export function runOnSubmit(
  form: HTMLFormElement,
  results: Results,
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
    // Such a button keeps the focus, so a second Enter falls on it, and does nothing.
    for (const button of submits) Object.assign(button, { disabled: false, ariaDisabled: running });
    cancel.disabled = !running;
    bar.hidden = !running;
    // Or a screen reader would read out every step.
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
    setRunning(true);
    progress("Starting");
    // A phone that locks its screen slows or stops the page.
    const awake = navigator.wakeLock?.request("screen").catch(() => undefined);
    const before = results.finished;
    const ending = await endingOf(work({ fields, signal, progress }), signal, () =>
      describeKept(results.finished - before),
    );
    controller.abort();
    const text = [ending.text, results.warning ?? []].flat().join(" ");
    if (ending.isProblem || results.warning) warn(status, text);
    else say(status, text);
    void awake?.then((lock) => lock?.release());
    const hadFocus = document.activeElement === cancel;
    setRunning(false);
    if (hadFocus) event.submitter?.focus({ preventScroll: true });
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

/** A server that stops in good order lets the last request end, which then looks like success. */
function isStopped(): Promise<boolean> {
  return refreshHeader(AbortSignal.timeout(LAST_CHECK_MS)).then(
    () => false,
    (error) => error instanceof ServerStopped,
  );
}

function describeKept(count: number): string {
  if (count === 0) return "This run had no result yet.";
  return `${plural(count, "result")} of this run ${count === 1 ? "is" : "are"} kept.`;
}

function describeStall(seconds: number): string {
  return `Stalled: the server has not answered for ${seconds} s. It may be frozen, or the link to it full. Wait, or cancel.`;
}
