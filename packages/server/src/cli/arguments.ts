// The command line's flags and environment variables.

import { parseArgs } from "node:util";
import { invalidOption } from "../errors.js";
import { DEFAULT_MODE, MODES } from "../modes/index.js";
import type { ServeOptions } from "../types.js";

export const HELP = `Usage: handoff [app.mjs] [options]

Serves a module that has \`export default { fetch }\`. With no app, serves the lab.

  --handoff MODE      HANDOFF  ${Object.keys(MODES).join(", ")} (default: ${DEFAULT_MODE})
  --port PORT         PORT     0 picks a free one (default: 3000)
  --host HOST         HOST     the address to listen on (default: 127.0.0.1)
  --no-fast-globals            keep Node's own Request, Response and Headers
  -h, --help                   show this

A flag beats its environment variable, which beats the module's own option.`;

export interface Arguments {
  help: boolean;
  appPath: string | undefined;
  fastGlobals: boolean;
  overrides: ServeOptions;
}

const FLAGS = {
  handoff: { type: "string" },
  port: { type: "string" },
  host: { type: "string" },
  "no-fast-globals": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

export function parseArguments(args: string[], env: NodeJS.ProcessEnv): Arguments {
  const { values, positionals } = parse(args);
  if (positionals.length > 1)
    throw invalidOption(`expected one app, but got ${positionals.join(", ")}`);
  // An empty variable counts as unset, and an env file saved on Windows leaves a CR on each value.
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  return {
    help: values.help ?? false,
    appPath: positionals[0],
    fastGlobals: !values["no-fast-globals"],
    overrides: {
      handoff: (values.handoff ?? variable("HANDOFF"))?.toLowerCase() as ServeOptions["handoff"],
      port: values.port ?? variable("PORT"),
      hostname: values.host ?? variable("HOST"),
    },
  };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw invalidOption(`${(error as Error).message.split(/\.\s/)[0]}; see --help`);
  }
}
