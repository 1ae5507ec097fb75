import { execSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { defineConfig } from "@playwright/test";

const program = process.env.TABLERO ?? "../target/debug/tablero";
const port = Number(process.env.TABLERO_PORT ?? 18015);
process.env.TABLERO_DATA ??= mkdtempSync(join(tmpdir(), "tablero-"));

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  webServer: { command: `"${program}" serve --port ${port}`, port, stderr: "ignore" },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    locale: "en-GB",
    actionTimeout: 30_000,
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ??
        execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
          .toString()
          .trim(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
