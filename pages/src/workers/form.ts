// Gets a plan from the form's fields, the list of plans, a file or the page's URL.

import { formatBytes, plural } from "handoff-figures/format";
import { messageOf } from "../shared/basics.js";
import { byId, fileButton, say, warn } from "../shared/dom.js";
import { recall, remember } from "../shared/preferences.js";
import type { Run } from "../shared/runner.js";
import { type Config, MAX_PLAN_BYTES, parsePlan } from "./config.js";
import { originOf } from "./delivery.js";
import { explain } from "./names.js";
import { addOwnPlan, changeOwnPlan, ownPlans } from "./own-plans.js";
import { PLANS, planText } from "./plans.js";
import { TEST_NAMES, TESTS, type TestName } from "./tests.js";

const FETCH_TIMEOUT_MS = 30_000;
const TOO_LARGE = `it is over ${formatBytes(MAX_PLAN_BYTES)}`;

const [tests, plans] = [byId<HTMLSelectElement>("test"), byId<HTMLSelectElement>("plans")];
const text = byId<HTMLTextAreaElement>("plan");

/** The list's entries for the user's own plans. */
const ownOptions: HTMLOptionElement[] = [];
const chosenOwn = (): number => ownOptions.findIndex(({ selected }) => selected);

export function setUpForm(): void {
  tests.append(...TEST_NAMES.map((name) => new Option(name)));
  tests.onchange = showFieldsOfTest;
  showFieldsOfTest();
  for (const [name, { about, entries }] of Object.entries(PLANS)) {
    plans.append(new Option(`${name}: ${entries.length} tests, ${about}`, name));
  }
  listOwnPlans();
  const showChosenPlan = (): void => {
    text.value = planText(plans.value) ?? ownPlans[chosenOwn()] ?? "";
    remember("plan-name", plans.value);
  };
  const chosen = recall("plan-name");
  for (const option of plans.options) if (option.value === chosen) option.selected = true;
  plans.onchange = showChosenPlan;
  showChosenPlan();
  text.oninput = () =>
    chosenOwn() >= 0 ? changeOwnPlan(chosenOwn(), text.value) : adopt(text.value);
  byId("run-plan").after(...fileButton("Open a plan", ".json", openFile));
}

export function planOf({
  whole,
  plan,
  test,
  workerRandomDispatch,
  randomKeys,
  ...numbers
}: Run["fields"]): Config[] {
  if (whole) return parsePlan(plan);
  const entry = {
    ...Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, Number(value)])),
    test,
    workerRandomDispatch: workerRandomDispatch === "yes",
    randomKeys: randomKeys === "yes",
  };
  return parsePlan(JSON.stringify(entry));
}

/** Runs the plan that the page's URL names, if it does. */
export async function runFromUrl(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [config, address] = [query.get("testconfig"), query.get("testplan")];
  if (config === null && address === null) return;
  // The query is removed so that a reload does not run the plan again. The plan stays in the form.
  history.replaceState(null, "", location.pathname);
  try {
    if (config !== null && address !== null)
      throw new Error("the URL has both testconfig and testplan");
    text.value = config ?? planText(address as string) ?? (await fetchPlan(address as string));
    if (ownPlans.length === 0) adopt(text.value);
    else plans.selectedIndex = -1;
    // This submits without a click, which the fields of the single test could hold up.
    byId<HTMLFormElement>("form").requestSubmit(byId("run-plan"));
  } catch (error) {
    warn(byId("status"), `The plan was not run: ${messageOf(error)}`);
  }
}

async function fetchPlan(address: string): Promise<string> {
  const origin = originOf(address);
  if (origin !== location.origin && !confirm(`Fetch a plan from ${origin}, and run it?`)) {
    throw new Error(`it is on another origin, ${origin}`);
  }
  const response = await fetch(address, {
    redirect: "error",
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  });
  if (!response.ok)
    throw new Error(
      `${address} answered ${response.status}. The lab's own plans are ${Object.keys(PLANS).join(", ")}`,
    );
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      bytes += chunk.length;
      if (bytes > MAX_PLAN_BYTES) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const plan = await new Response(response.body?.pipeThrough(limit)).text();
  if (bytes > MAX_PLAN_BYTES) throw new Error(TOO_LARGE);
  return plan;
}

async function openFile(file: File): Promise<void> {
  if (document.body.dataset.state === "running") return;
  try {
    if (file.size > MAX_PLAN_BYTES) throw new Error(TOO_LARGE);
    const plan = await file.text();
    const { length } = parsePlan(plan);
    adopt(plan);
    say(byId("status"), `${file.name} has ${plural(length, "test")}, ready to run.`);
  } catch (error) {
    warn(byId("status"), `${file.name}: ${messageOf(error)}`);
  }
}

/** Keeps a plan as one more of the user's own, and chooses it. */
function adopt(plan: string): void {
  if (text.value !== plan) text.value = plan;
  const index = addOwnPlan(plan);
  listOwnPlans();
  ownOptions[index].selected = true;
  remember("plan-name", plans.value);
}

function listOwnPlans(): void {
  while (ownOptions.length < Math.max(1, ownPlans.length)) {
    const number = ownOptions.length + 1;
    ownOptions.push(
      number === 1
        ? new Option("your own", "")
        : new Option(`your own, number ${number}`, `${number}`),
    );
    plans.append(ownOptions[number - 1]);
  }
}

function showFieldsOfTest(): void {
  const { payload, pace } = TESTS[tests.value as TestName];
  byId("about").textContent = explain(tests.value as TestName);
  const used: string[] = [...payload.fields, ...(pace === "stream" ? ["messages"] : [])];
  for (const label of document.querySelectorAll<HTMLLabelElement>("label.optional")) {
    const field = label.control as HTMLInputElement;
    field.disabled = !used.includes(field.name);
    label.hidden = field.disabled;
  }
}
