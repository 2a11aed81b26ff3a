// Where a plan comes from: the form's fields, the list of plans, a file or the page's URL.

import { formatBytes, plural } from "handoff-figures/format";
import { messageOf } from "../shared/basics.js";
import { byId, fileButton, say, warn } from "../shared/dom.js";
import { recall, remember } from "../shared/preferences.js";
import type { Run } from "../shared/runner.js";
import { type Config, MAX_PLAN_BYTES, parsePlan } from "./config.js";
import { originOf } from "./delivery.js";
import { explain } from "./names.js";
import { PLANS, planText } from "./plans.js";
import { TEST_NAMES, TESTS, type TestName } from "./tests.js";

const FETCH_TIMEOUT_MS = 30_000;
const TOO_LARGE = `it is over ${formatBytes(MAX_PLAN_BYTES)}`;

const [tests, plans] = [byId<HTMLSelectElement>("test"), byId<HTMLSelectElement>("plans")];
const text = byId<HTMLTextAreaElement>("plan");

/** What the user typed or opened, which outlasts the choice of another plan. */
let ownPlan = recall("own-plan") ?? "";

export function setUpForm(): void {
  tests.append(...TEST_NAMES.map((name) => new Option(name)));
  tests.onchange = showFieldsOfTest;
  showFieldsOfTest();
  for (const [name, { about, entries }] of Object.entries(PLANS)) {
    plans.append(new Option(`${name}: ${entries.length} tests, ${about}`, name));
  }
  plans.append(new Option("your own", ""));
  const showChosenPlan = (): void => {
    text.value = planText(plans.value) ?? ownPlan;
    remember("plan-name", plans.value);
  };
  const chosen = recall("plan-name");
  if (chosen === "" || planText(chosen ?? "")) plans.value = chosen as string;
  plans.onchange = showChosenPlan;
  showChosenPlan();
  text.oninput = () => useOwn(text.value);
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
  // Or a reload would run it again. The plan stays in the form.
  history.replaceState(null, "", location.pathname);
  try {
    if (config !== null && address !== null)
      throw new Error("the URL has both testconfig and testplan");
    text.value = config ?? planText(address as string) ?? (await fetchPlan(address as string));
    if (ownPlan === "") useOwn(text.value);
    else plans.selectedIndex = -1;
    // Not by a click, which the fields of the single test could hold up.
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
    useOwn(await file.text());
    say(
      byId("status"),
      `${file.name} has ${plural(parsePlan(text.value).length, "test")}, ready to run.`,
    );
  } catch (error) {
    warn(byId("status"), `${file.name}: ${messageOf(error)}`);
  }
}

function useOwn(plan: string): void {
  if (text.value !== plan) text.value = plan;
  [plans.value, ownPlan] = ["", plan];
  remember("plan-name", "");
  remember("own-plan", plan);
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
