// Prints "fetch" if the app exports a handler. One that listens instead is announced by the preload.

import { runMain } from "node:module";
import { pathToFileURL } from "node:url";

const [path] = process.argv.splice(2);
process.argv[1] = path;
// As the main module, since an app may listen only when it is that.
runMain();
const { default: app } = await import(pathToFileURL(path).href);
if (typeof app?.fetch === "function") console.log("It exports fetch");
