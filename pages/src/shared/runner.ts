// What every page's form does: run, show progress, and cancel.

import { messageOf } from "./basics.js";
import { make, say } from "./dom.js";
import { refreshHeader } from "./header.js";

export interface Run {
  fields: Record<string, string>;
  signal: AbortSignal;
  /** With no `share`, the bar shows only that something is happening. */
  progress(text: string, share?: number): void;
}

/** `work` returns what to say at its end. `data-state` on the body is for scripts to wait on. */
export function runOnSubmit(form: HTMLFormElement, work: (run: Run) => Promise<string>): void {
  const controls = [...form.querySelectorAll<HTMLButtonElement>("fieldset, button")];
  const cancel = make("button", { type: "button", id: "cancel", disabled: true }, "Cancel");
  const bar = make("progress", { hidden: true, ariaLabel: "Progress" });
  const status = make("p", { id: "status", role: "status" });
  form.querySelector(".actions")?.append(cancel);
  form.append(bar, status);

  const setRunning = (running: boolean): void => {
    for (const control of controls) control.disabled = running;
    cancel.disabled = !running;
    bar.hidden = !running;
    // Or a screen reader would read out every step.
    status.ariaBusy = `${running}`;
    document.body.dataset.state = running ? "running" : "idle";
  };
  const progress = (text: string, share?: number): void => {
    say(status, text);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  };

  form.onsubmit = async (event) => {
    event.preventDefault();
    const { submitter } = event;
    const fields = Object.fromEntries(new FormData(form, submitter)) as Run["fields"];
    const controller = new AbortController();
    cancel.onclick = () => controller.abort();
    setRunning(true);
    cancel.focus({ preventScroll: true });
    progress("Starting");
    // A phone that locks its screen slows or stops the page.
    const awake = navigator.wakeLock?.request("screen").catch(() => undefined);
    try {
      say(status, await work({ fields, signal: controller.signal, progress }));
    } catch (error) {
      const { aborted } = controller.signal;
      say(status, aborted ? "Cancelled. What had finished is kept." : messageOf(error), !aborted);
    }
    void awake?.then((lock) => lock?.release());
    const hadFocus = document.activeElement === cancel;
    setRunning(false);
    if (hadFocus) submitter?.focus({ preventScroll: true });
  };
  setRunning(false);
  refreshHeader().catch((error) => say(status, messageOf(error), true));
}

/** Rejects as soon as `signal` aborts, for work that cannot take one. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const onAbort = (): void => reject(signal.reason);
    signal.addEventListener("abort", onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}
