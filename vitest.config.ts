import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{www,extension}/**/*.test.ts"],
    // One browser at a time: several starve each other on a small machine.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
