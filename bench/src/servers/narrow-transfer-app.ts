// The transfer app with narrow HTTP/3 windows, for `bench:paths`.

import { NARROW_WINDOW } from "../paths-benchmark/protocols.js";
import app from "./transfer-app.js";

export default {
  ...app,
  http3: { streamWindowSize: NARROW_WINDOW, sendWindowSize: NARROW_WINDOW },
};
