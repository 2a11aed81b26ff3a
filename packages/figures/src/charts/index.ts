// The charts of every report and page. Each takes its document, so that it also draws in Node.

export { type Bar, bars, type Part, stackedBars } from "./bars.js";
export type { Canvas, Chart } from "./canvas.js";
export { gantt } from "./gantt.js";
export { type Axis, lines, type Point } from "./lines.js";
export { Palette } from "./palette.js";
