// The platforms that have a prebuilt package, named as napi-rs names them.

/**
 * An operating system, processor and ABI for which the addon is prebuilt.
 * @typedef {object} Platform
 * @property {string} name Its package is `handoff-http-NAME`.
 * @property {string} target Rust's target triple.
 * @property {string} [crossTarget] The target to use instead when another system builds it.
 */

export const OLDEST_GLIBC = "2.28";

/** @type {Platform[]} */
export const PLATFORMS = [
  { name: "linux-x64-gnu", target: "x86_64-unknown-linux-gnu" },
  { name: "linux-arm64-gnu", target: "aarch64-unknown-linux-gnu" },
  { name: "linux-x64-musl", target: "x86_64-unknown-linux-musl" },
  { name: "linux-arm64-musl", target: "aarch64-unknown-linux-musl" },
  { name: "darwin-arm64", target: "aarch64-apple-darwin" },
  { name: "darwin-x64", target: "x86_64-apple-darwin" },
  // Only Windows has Microsoft's linker and libraries. Node loads a MinGW build just as well.
  {
    name: "win32-x64-msvc",
    target: "x86_64-pc-windows-msvc",
    crossTarget: "x86_64-pc-windows-gnu",
  },
];

/**
 * Returns the name of the library that cargo makes from an addon's crate.
 * @param {string} crate
 * @param {string} os As in `process.platform`.
 */
export function libraryOf(crate, os) {
  const name = crate.replaceAll("-", "_");
  return os === "win32" ? `${name}.dll` : `lib${name}.${os === "darwin" ? "dylib" : "so"}`;
}

export const GENERATOR_CRATE = "handoff-load";

/**
 * Returns the file name of the load generator's program.
 * @param {string} os As in `process.platform`.
 */
export function generatorOn(os) {
  return os === "win32" ? `${GENERATOR_CRATE}.exe` : GENERATOR_CRATE;
}
