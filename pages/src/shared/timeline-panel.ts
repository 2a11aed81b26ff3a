// Draws the newest timeline, and exports it for Perfetto. Timelines are not saved between visits.

import {
  describeClocks,
  type Timeline,
  timelineChart,
  toTraceJson,
} from "handoff-figures/timeline";
import { download, make, viewOf } from "./dom.js";

/** Returns a function that shows a timeline in `section`, which is hidden until then. */
export function timelinePanel(section: HTMLElement): (timeline: Timeline) => void {
  const view = make("section");
  const button = make("button", { id: "export-timeline", type: "button" }, "Export for Perfetto");
  section.append(make("h2", {}, "Timeline"), view, make("div", { className: "actions" }, button));
  const show = viewOf(view);
  return (timeline) => {
    section.hidden = false;
    show([
      { paragraph: `${timeline.subject} ${describeClocks(timeline)}` },
      timelineChart(timeline),
    ]);
    button.onclick = () => download(`handoff-timeline-${timeline.id}.json`, toTraceJson(timeline));
    // `bench:browser --timeline` reads the timeline from here, and adds the browser's threads to
    // it.
    Object.assign(section, { timeline });
  };
}
