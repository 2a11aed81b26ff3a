// The types and the style that all charts share.

import type { Palette } from "./palette.js";

/** Where a chart is drawn: the document, the width in pixels, and the report's colours. */
export interface Canvas {
  document: Document;
  width: number;
  palette: Palette;
  /** Whether the chart must be one SVG element, with its legend inside. */
  isImage?: boolean;
}

/** A chart that has yet to be drawn. It can be called again, as for another width. */
export type Chart = (canvas: Canvas) => Element;

export const STYLE = { fontSize: "12px", background: "transparent", overflow: "visible" };

export function brief(value: number): string {
  return value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
}
