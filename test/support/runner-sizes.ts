import fc from "fast-check";
import { DEFAULT_SIZE, type LevelSize, MAX_SIZE, MIN_SIZE } from "../../src/components/runner.ts";

/** Any size that a Gold Runner level may have, and often the usual one or a limit. */
export const anySize: fc.Arbitrary<LevelSize> = fc.oneof(
  fc.constantFrom(DEFAULT_SIZE, MIN_SIZE, MAX_SIZE),
  fc.record({
    width: fc.integer({ min: MIN_SIZE.width, max: MAX_SIZE.width }),
    height: fc.integer({ min: MIN_SIZE.height, max: MAX_SIZE.height }),
  }),
);
