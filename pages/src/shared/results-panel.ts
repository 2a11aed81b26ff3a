// Shows a page's saved results, with buttons to export, import and clear them.

import type { Block } from "handoff-figures/blocks";
import { formatBytes, plural } from "handoff-figures/format";
import { messageOf, newId } from "./basics.js";
import { takeCrashNote } from "./crash-note.js";
import { describeBrowser } from "./device.js";
import { download, fileButton, make, say, viewOf, warn } from "./dom.js";
import { describeFreezes } from "./failures.js";
import { recall, remember } from "./preferences.js";
import type { Result, ResultKind } from "./result-fields.js";
import { MAX_FILE_BYTES, parseResults, resultsToCsv, resultsToJson } from "./saved-results.js";
import { Store } from "./store.js";

const NOT_SAVED =
  "The browser's storage is full or off. Export the results before you leave this page.";

/**
 * The Results section of a page, which owns the page's store. It redraws when another tab changes
 * the results, and lasts as long as the page.
 */
export class ResultsPanel<T extends Result> {
  readonly store: Store<T>;
  readonly added: T[] = [];
  readonly #kind: ResultKind<T>;
  readonly #describe: (results: T[]) => Block[];
  readonly #onChange: ((results: T[]) => void) | undefined;
  readonly #show: (blocks: Block[]) => void;
  readonly #notice = make("p", { id: "notice", role: "status" });
  readonly #device = make("input", { id: "device", maxLength: 60, placeholder: describeBrowser() });
  readonly #needResults: HTMLButtonElement[];
  #isRefreshDue = false;

  constructor(
    section: HTMLElement,
    kind: ResultKind<T>,
    describe: (results: T[]) => Block[],
    onChange?: (results: T[]) => void,
  ) {
    this.#onChange = onChange;
    this.store = new Store(kind);
    this.#kind = kind;
    this.#describe = describe;
    const button = (id: string, text: string, onclick: () => void): HTMLButtonElement =>
      make("button", { id, type: "button", onclick: () => this.#hasResults() && onclick() }, text);
    this.#needResults = [
      button("export-csv", "Export CSV", () => this.#export("csv", resultsToCsv)),
      button("export-json", "Export JSON", () => this.#export("json", resultsToJson)),
      button("clear", "Clear", () => this.#clear()),
    ];
    this.#device.value = recall("device") ?? "";
    this.#device.onchange = () => remember("device", this.#device.value);
    const view = make("section", { id: "view" });
    const actions = make(
      "div",
      { className: "actions" },
      make("label", {}, "Name for this device", this.#device),
      ...fileButton("Import", ".json,.csv", (file) => this.#import(file)),
      ...this.#needResults,
    );
    section.append(make("h2", {}, "Results"), view, actions, this.#notice);
    this.#show = viewOf(view);
    const { data: crashed } = kind.schema.safeParse(takeCrashNote());
    if (crashed) this.store.put(crashed as T);
    this.refresh();
    addEventListener("storage", (event) => this.#followOtherTab(event));
  }

  /** Returns the results that count, oldest first: those during which the server did not freeze. */
  sound(results = this.store.all()): T[] {
    return results.filter(({ frozenMs }) => frozenMs === undefined);
  }

  count(results: T[]): string {
    return this.#kind.count?.(results) ?? plural(results.length, "result");
  }

  get warning(): string | undefined {
    return this.store.unsaved.size > 0 ? NOT_SAVED : undefined;
  }

  /** Returns the fields that every new result has. */
  stamp(): { id: string; time: string; device: string } {
    const device = this.#device.value.trim() || this.#device.placeholder;
    return { id: newId(), time: new Date().toISOString(), device };
  }

  /** Returns the fields of `stamp`, and those of a result that involves the server. */
  begin({ handoff, protocol }: { handoff: string; protocol: string }) {
    return { ...this.stamp(), mode: handoff, protocol };
  }

  /** Stores the results of one test, and leaves the view as it is. */
  keep(results: T[]): void {
    for (const result of results) this.store.put(result);
    this.added.push(...results);
  }

  add(result: T): void {
    this.keep([result]);
    this.refresh();
  }

  refresh(): void {
    const all = this.store.all();
    const sound = this.sound(all);
    const none = "None yet. Results stay in this browser, so later runs appear beside them.";
    this.#show([
      ...(sound.length > 0 ? this.#describe(sound) : []),
      all.length > 0 ? { list: describeFreezes(all) } : { paragraph: none },
    ]);
    this.#onChange?.(sound);
    // A button that is really disabled would lose the keyboard's focus.
    for (const button of this.#needResults) button.ariaDisabled = `${all.length === 0}`;
    if (this.warning) say(this.#notice, this.warning, true);
  }

  #followOtherTab({ key, newValue }: StorageEvent): void {
    if (key !== null && !this.store.owns(key)) return;
    // A hidden tab gets no frames, and so takes no CPU time from the tab that is adding results.
    const later = newValue === null ? setTimeout : requestAnimationFrame;
    this.#isRefreshDue = true;
    later(() => {
      if (this.#isRefreshDue) this.refresh();
      this.#isRefreshDue = false;
    });
  }

  #hasResults(): boolean {
    if (this.store.all().length > 0) return true;
    this.refresh();
    return false;
  }

  #export(extension: string, write: (kind: ResultKind<T>, results: T[]) => string): void {
    const day = new Date().toISOString().slice(0, 10);
    download(`handoff-${this.#kind.name}-${day}.${extension}`, write(this.#kind, this.store.all()));
  }

  async #import(file: File): Promise<void> {
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error(`it is over ${formatBytes(MAX_FILE_BYTES)}`);
      const results = parseResults(this.#kind, file.name, await file.text());
      const known = new Map(this.store.all().map(({ id, outcome }) => [id, outcome]));
      // In an older export that was made during a test, that test is marked failed under the same
      // id.
      const isNew = ({ id, outcome }: T): boolean =>
        !known.has(id) || (known.get(id) === "failed" && outcome === "ok");
      const [added, skipped] = [results.filter(isNew), results.filter((it) => !isNew(it))];
      for (const result of added) this.store.put(result);
      const already = skipped.length > 0 ? `, and skipped ${this.count(skipped)} already here` : "";
      say(this.#notice, `Imported ${this.count(added)}${already}.`);
      this.refresh();
    } catch (error) {
      warn(this.#notice, `Nothing was imported from ${file.name}: ${messageOf(error)}.`);
    }
  }

  #clear(): void {
    const results = this.store.all();
    if (!confirm(`Delete ${this.count(results)} from this browser?`)) return;
    for (const { id } of results) this.store.remove(id);
    say(this.#notice, "");
    this.refresh();
  }
}
