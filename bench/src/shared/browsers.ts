// Finds and launches real browsers, set up to reach nothing but loopback.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromiumQuicFlags } from "handoff-lab/banner";
import puppeteer, { type Browser } from "puppeteer-core";
import { parseChoices, UsageError } from "./command-line.js";

const BROWSERS = {
  chromium: {
    label: "Chromium",
    variable: "HANDOFF_CHROMIUM",
    commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    onMac: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  },
  firefox: {
    label: "Firefox",
    variable: "HANDOFF_FIREFOX",
    commands: ["firefox-esr", "firefox"],
    onMac: "/Applications/Firefox.app/Contents/MacOS/firefox",
  },
};

/** The name of a supported browser, as `--browsers` takes it. */
export type BrowserName = keyof typeof BROWSERS;
export const BROWSER_NAMES = Object.keys(BROWSERS) as BrowserName[];

export const BROWSERS_HELP = `  --browsers LIST     chromium, firefox (default: those on PATH, or named by
                      HANDOFF_CHROMIUM and HANDOFF_FIREFOX)`;

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-domain-reliability",
  "--disable-features=NetworkTimeServiceQuerying",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  "--component-updater=url-source=data:,",
  // Chromium's sandbox refuses to run as root.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const FIREFOX_SWITCHED_OFF = [
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "app.normandy.enabled",
  "extensions.update.enabled",
  "extensions.systemAddon.update.enabled",
  "media.gmp-manager.updateEnabled",
  "toolkit.telemetry.enabled",
  "toolkit.telemetry.unified",
  "datareporting.healthreport.uploadEnabled",
  "datareporting.usage.uploadEnabled",
  "datareporting.policy.dataSubmissionEnabled",
  "dom.push.connection.enabled",
  "browser.topsites.contile.enabled",
  // With this on, Firefox stays on HTTP/2 for any certificate that no public authority signed.
  "network.http.http3.disable_when_third_party_roots_found",
];

const FIREFOX_PREFERENCES = {
  ...Object.fromEntries(FIREFOX_SWITCHED_OFF.map((name) => [name, false])),
  "network.dns.disabled": true,
  "app.update.disabledForTesting": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "telemetry.fog.test.localhost_port": -1,
  "browser.region.network.url": "",
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export function labelOf(name: string): string {
  return Object.hasOwn(BROWSERS, name) ? BROWSERS[name as BrowserName].label : name;
}

function pathOf(name: BrowserName): string | undefined {
  const { variable, commands, onMac } = BROWSERS[name];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const named = process.env[variable]?.trim();
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return (named ? [named] : [...onPath, onMac]).find((path) => existsSync(path));
}

/** Returns advice on how to get a browser, or undefined if it is installed. */
export function whyMissing(name: BrowserName): string | undefined {
  if (pathOf(name) !== undefined) return undefined;
  const { label, variable, commands } = BROWSERS[name];
  if (process.env[variable]?.trim()) return `${variable} names no file: ${process.env[variable]}`;
  return `${label} is not on PATH: install it (on Debian, apt install ${commands[0]}), or set ${variable} to its path`;
}

/** Every browser that `flag` names must be installed. Without the flag, any one is enough. */
export function chooseBrowsers(flag: string | undefined): {
  names: BrowserName[];
  notes: string[];
} {
  const wanted = parseChoices("browsers", flag, BROWSER_NAMES);
  const names = wanted.filter((name) => whyMissing(name) === undefined);
  const notes = wanted.flatMap((name) => whyMissing(name) ?? []);
  if (names.length === 0 || (flag !== undefined && notes.length > 0))
    throw new UsageError(notes.join(". "));
  return { names, notes };
}

/**
 * The origins to reach by HTTP/3, and their certificate. Chromium ignores Alt-Svc from a server
 * with a self-signed certificate, and so must be told at launch.
 */
export interface Http3Origins {
  origins: string[];
  certificateFile: string;
}

interface LaunchOptions {
  http3?: Http3Origins;
  /** Further environment variables, which only Firefox gets. */
  env?: Record<string, string>;
}

export function launchBrowser(
  name: BrowserName,
  { http3, env }: LaunchOptions = {},
): Promise<Browser> {
  const common = {
    executablePath: pathOf(name),
    acceptInsecureCerts: true,
    // Letting Puppeteer watch the network slows transfers, and hangs large uploads.
    networkEnabled: false,
    // Callers have their own timeouts, and a plan of worker tests can take hours.
    protocolTimeout: 2 ** 31 - 1,
    timeout: 120_000,
  };
  if (name === "chromium") {
    return puppeteer.launch({ ...common, args: [...CHROMIUM_FLAGS, ...quicFlags(http3)] });
  }
  return puppeteer.launch({
    ...common,
    browser: "firefox",
    extraPrefsFirefox: FIREFOX_PREFERENCES,
    env: {
      ...process.env,
      ...env,
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
      MOZ_CRASHREPORTER_DISABLE: "1",
    },
  });
}

function quicFlags(http3: Http3Origins | undefined): string[] {
  if (!http3?.origins.length) return [];
  return chromiumQuicFlags(readFileSync(http3.certificateFile, "utf8"), http3.origins);
}
