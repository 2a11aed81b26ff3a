// Finds the addon: a build from source, or else the prebuilt addon in this platform's package.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { HandoffError } from "./errors.js";

const PLATFORM = `${process.platform}-${process.arch}`;

/**
 * The packages that may hold each platform's addon. A package manager that ignores the `libc` field
 * installs both Linux packages, and only one of them loads.
 */
const PACKAGES: Record<string, string[]> = {
  "linux-x64": ["handoff-http-linux-x64-gnu", "handoff-http-linux-x64-musl"],
  "linux-arm64": ["handoff-http-linux-arm64-gnu", "handoff-http-linux-arm64-musl"],
  "darwin-arm64": ["handoff-http-darwin-arm64"],
  "darwin-x64": ["handoff-http-darwin-x64"],
  "win32-x64": ["handoff-http-win32-x64-msvc"],
};

const FROM_SOURCE = "install it from its git URL, which needs Rust and a C compiler";

/** Returns the path of this module, which is in the top folder of the built files. */
export function ownPath(): string {
  // A CommonJS bundle leaves `import.meta.url` undefined.
  return import.meta.url === undefined ? __filename : fileURLToPath(import.meta.url);
}

export function findAddon(): unknown {
  return createRequire(ownPath())(addonPath());
}

/** Returns the path of the addon that loads on this system, and throws if there is none. */
export function addonPath(): string {
  const caller = ownPath();
  const load = createRequire(caller);
  const built = join(dirname(caller), `handoff.${PLATFORM}.node`);
  if (existsSync(built)) return built;
  let failure: string | undefined;
  for (const candidate of PACKAGES[PLATFORM] ?? []) {
    try {
      load(`${candidate}/handoff.node`);
      return load.resolve(`${candidate}/handoff.node`);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "MODULE_NOT_FOUND") failure ??= `${candidate} does not load (${message})`;
    }
  }
  const wayOut = failure ? `${failure}; ${FROM_SOURCE}` : wayOutFor(caller);
  throw new HandoffError(
    "ERR_HANDOFF_NO_ADDON",
    `handoff-http has no addon for ${PLATFORM}: ${wayOut}`,
  );
}

function wayOutFor(caller: string): string {
  const root = /^(.*)[\\/]packages[\\/]\w+[\\/]dist[\\/]/.exec(caller)?.[1];
  if (root === undefined)
    return `it has been bundled. Keep it out of the bundle, with --external:handoff-http for esbuild, or serverExternalPackages: ["handoff-http"] for Next`;
  if (existsSync(join(root, "Cargo.toml"))) return `run \`npx pnpm build\` in ${root}`;
  const [wanted, onMusl] = PACKAGES[PLATFORM] ?? [];
  if (wanted === undefined) return `none is prebuilt, so ${FROM_SOURCE}`;
  const alpine = onMusl ? ` (on Alpine, ${onMusl})` : "";
  return `run \`npm install ${wanted}\`${alpine}. That optional dependency is missing, as after --omit=optional, or when node_modules comes from another system or from Next's standalone output`;
}
