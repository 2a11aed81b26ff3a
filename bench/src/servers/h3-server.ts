// Serves the h3 app in h3's own way, on Node and on Bun.

import { serve } from "h3";
import { announce } from "./flags.js";
import app from "./h3-app.js";

const { url } = await serve(app, { hostname: "127.0.0.1", port: 0, silent: true }).ready();
announce({ port: Number(new URL(`${url}`).port) });
