import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { defineConfig } from "@playwright/test";

import { CHROMIUM, FIREFOX } from "./tests/browsers.js";
import { PROGRAM } from "./tests/built.js";

const port = Number(process.env.TABLERO_PORT ?? 18015);
process.env.TABLERO_DATA ??= mkdtempSync(join(tmpdir(), "tablero-"));

const log = join(process.env.TABLERO_DATA, "server.log");

const chromium = { launchOptions: CHROMIUM };
const firefox = { browserName: "firefox", channel: "moz-firefox", launchOptions: FIREFOX };

// A test runs against both hosts unless it is tagged @server or @site. Those tagged @main run in Firefox too,
// against the site if they can.
export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // The log has a line for each request, so it goes to a file.
  webServer: { command: `"${PROGRAM}" serve --port ${port} 2> "${log}"`, port },
  use: { baseURL: `http://127.0.0.1:${port}/`, locale: "en-GB", actionTimeout: 30_000 },
  projects: [
    { name: "server", grepInvert: /@site/, use: chromium },
    { name: "site", grepInvert: /@server/, use: { ...chromium, isSite: true } },
    { name: "firefox-server", grep: /@server.*@main/, use: firefox },
    {
      name: "firefox-site",
      grep: /@main/,
      grepInvert: /@server/,
      use: { ...firefox, isSite: true },
    },
  ],
});
