// The plan of one race: its servers, and their load.

import type { GeneratorName } from "../generators/index.js";
import type { Command } from "../shared/child.js";
import type { Layout } from "../shared/layout.js";
import type { Race } from "./saved-run.js";
import type { Scenario } from "./scenario.js";
import { type Launch, TARGETS, type Target, type TargetName, type Unable } from "./targets.js";

/** A target as it runs in one race, where it makes one row. */
export interface Entrant {
  target: TargetName;
  label: string;
  runsJs: boolean;
  isTwin: boolean;
  layout: Layout;
  command: Command;
}

/** Servers that take turns under the same load. */
export interface RacePlan extends Pick<Race, "unable" | "secondCore" | "connectionsFitApp"> {
  /** The name of a built-in scenario, or "app" for the user's. */
  name: string;
  scenario: Scenario;
  generator: GeneratorName;
  connections: number;
  rate?: number;
  /** Whether the race runs at half the rate that the baseline reached in the previous race. */
  atHalfRate?: boolean;
  entrants: Entrant[];
}

export function createEntrant(target: TargetName, scenario: Scenario, layout: Layout): Entrant[] {
  const launch: Launch | Unable = TARGETS[target].launch(scenario);
  if ("unable" in launch) return [];
  const { runsJs } = TARGETS[target];
  const { command, label = TARGETS[target].label } = launch;
  const suffix = layout.io.length > 0 ? ", split" : "";
  return [{ target, label: label + suffix, runsJs, isTwin: false, layout, command }];
}

export function unableTargets(targets: TargetName[], scenario: Scenario): Race["unable"] {
  return targets.flatMap((target) => {
    const { label, launch }: Target = TARGETS[target];
    const outcome = launch(scenario);
    return "unable" in outcome ? [{ target, label, reason: outcome.unable }] : [];
  });
}
