import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    testTimeout: 60_000,
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: "100%",
  },
});
