import { expect, test } from "vitest";
import { power } from "../../src/solver/power.ts";

test.each([0, 0.5, 1, 1.5, 2.5, 20])("raises to the power of %d", (exponent) => {
  expect(power(1.15, exponent)).toBeCloseTo(1.15 ** exponent, 10);
});
