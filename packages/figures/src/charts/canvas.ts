import type { Palette } from "./palette.js";

export interface Canvas {
  document: Document;
  width: number;
  palette: Palette;
  /** The chart must be one SVG element, with its legend inside. */
  isImage?: boolean;
}

export type Chart = (canvas: Canvas) => Element;

export const STYLE = { fontSize: "12px", background: "transparent", overflow: "visible" };

export function brief(value: number): string {
  return value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
}
