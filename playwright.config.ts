import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./tools/browser.ts";

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: { launchOptions: quickLaunchOptions(), viewport: { width: 1280, height: 800 }, actionTimeout: 20_000 },
});
