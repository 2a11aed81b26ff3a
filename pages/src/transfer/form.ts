// Fills in the Transfer form's lists, and turns its fields into an `Order`.

import { formatBytes } from "handoff-figures/format";
import { byId, make } from "../shared/dom.js";
import { protocolOf } from "../shared/lab.js";
import type { Run } from "../shared/runner.js";
import type { Order, Way } from "./schedule.js";
import {
  DIRECTIONS,
  type Direction,
  isControl,
  STRATEGIES,
  STRATEGY_NAMES,
  type StrategyName,
  strategiesFor,
  whyUnsupported,
} from "./strategies.js";

const MIB = 1024 * 1024;
const SIZES = [1, 16, 64, 128, 256, 512, 1024, 2048, 4096].map((mebibytes) => mebibytes * MIB);
const AUTO = "auto";

function canRun(name: StrategyName, direction: Direction): boolean {
  const [page] = performance.getEntriesByType("navigation") as PerformanceResourceTiming[];
  const situation = { direction, protocol: protocolOf(page), bytes: MIB, streams: 1 };
  return whyUnsupported(name, situation) === undefined;
}

export function setUpForm(): void {
  const [directions, strategies] = [
    byId<HTMLSelectElement>("direction"),
    byId<HTMLSelectElement>("strategy"),
  ];
  const options = STRATEGY_NAMES.map((name) => ({
    name,
    option: new Option(STRATEGIES[name].label, name),
  }));
  const controls = make("optgroup", { label: "Controls" });
  for (const { name, option } of options) (isControl(name) ? controls : strategies).append(option);
  strategies.append(controls);
  byId("bytes").append(...SIZES.map((bytes) => new Option(formatBytes(bytes), `${bytes}`)));
  const followDirection = (): void => {
    const direction = directions.value as Direction;
    for (const { name, option } of options) option.disabled = !STRATEGIES[name][direction];
    if (strategies.value === AUTO || canRun(strategies.value as StrategyName, direction)) return;
    strategies.value = AUTO;
    strategies.dispatchEvent(new Event("change"));
  };
  directions.onchange = followDirection;
  followDirection();
}

export function orderOf({
  all,
  direction,
  strategy,
  route,
  thread,
  ...numbers
}: Run["fields"]): Order {
  const [bytes, streams, rounds] = [numbers.bytes, numbers.streams, numbers.repeats].map(
    (text) => Number(text) || undefined,
  );
  const ways = (all ? DIRECTIONS : [direction as Direction]).flatMap((direction) =>
    (all ? strategiesFor(direction) : chosen(direction, strategy)).map(
      (strategy) => ({ direction, strategy, thread }) as Way,
    ),
  );
  // The native route serves no control.
  const routes = (isControl(ways[0].strategy) ? ["js"] : route.split(" ")) as Order["routes"];
  return { ways, routes, bytes, streams, rounds };
}

/** `field` may be missing, since a `<select>` whose chosen option is disabled submits nothing. */
function chosen(direction: Direction, field = AUTO): StrategyName[] {
  if (field !== AUTO) return [field as StrategyName];
  return strategiesFor(direction)
    .filter((name) => canRun(name, direction))
    .slice(0, 1);
}
