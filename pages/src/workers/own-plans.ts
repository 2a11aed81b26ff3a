// The plans that the user has typed or opened. A new one never replaces another.

import { recall, remember } from "../shared/preferences.js";

const keyOf = (index: number): string => (index === 0 ? "own-plan" : `own-plan-${index + 1}`);

/** The text of each plan. A plan that the user has emptied leaves a free place. */
export const ownPlans: string[] = [];
for (let plan = recall(keyOf(0)); plan !== undefined; plan = recall(keyOf(ownPlans.length)))
  ownPlans.push(plan);

/** Returns the plan's index. */
export function addOwnPlan(plan: string): number {
  const same = ownPlans.indexOf(plan);
  const free = ownPlans.findIndex((other) => other.trim() === "");
  const index = [same, free].find((it) => it >= 0) ?? ownPlans.length;
  changeOwnPlan(index, plan);
  return index;
}

export function changeOwnPlan(index: number, plan: string): void {
  ownPlans[index] = plan;
  remember(keyOf(index), plan);
}
