// Wraps the user's app for Handoff to race: whole, but kept off the ports and certificates that it
// names.

import { loadApp, optionsOf } from "./load-app.js";

const { whole } = await loadApp(process.env.BENCH_APP ?? "");
/** The command's flags give the address, and a certificate that the generator trusts. */
const replaced: Record<PropertyKey, unknown> = {
  tls: undefined,
  reusePort: undefined,
  metrics: optionsOf(whole).includes("metrics") ? { port: 0 } : undefined,
};

// A copy would not do, since the app may be an instance with getters and private fields.
export default new Proxy(whole, {
  get: (app, name) => (Object.hasOwn(replaced, name) ? replaced[name] : Reflect.get(app, name)),
});
