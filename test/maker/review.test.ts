import { expect, test } from "vitest";
import { cellAt } from "../../src/components/runner.ts";
import { parseScript } from "../../src/engine/script.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { effortOf, reviewRoute, usesPiece } from "../../src/maker/review.ts";
import { go, levelFrom } from "../support/runner.ts";

const review = (map, script) => reviewRoute(levelFrom(map), parseScript(runnerGame, script));
const countsOf = ({ deeds }) =>
  Object.fromEntries(
    Object.entries(deeds).flatMap(([deed, cells]) => (cells.length > 0 ? [[deed, cells.length]] : [])),
  );
const piece = (motif, x, y, width, height) => ({
  motif,
  cells: Array.from({ length: width * height }, (_, at) => cellAt(x + (at % width), y + Math.floor(at / width))),
});

const TUNNEL = "@@@@@@@@ &.....0. ########";
const OVER_HIS_HEAD = `dig-right wait:150 ${go("right", 3)}`;

test("a guard who is trapped and walked over is a trap and a bridge", () => {
  expect(countsOf(review(`${TUNNEL} @@@@@@@@ $`, OVER_HIS_HEAD))).toEqual({ dig: 1, trap: 1, bridge: 1 });
});

test("a dig from inside a hole is a stepped dig", () => {
  const script = `dig-right wait:20 ${go("left", 1)} wait:12 dig-right wait:20 ${go("right", 1)} wait:30 dig-right wait:20`;
  expect(countsOf(review(".&.. #### #### @@@@ $", script))).toMatchObject({ dig: 3, "stepped-dig": 1 });
});

test("an order is forced when there is no walking back", () => {
  expect(review("&$.. @@.@ ..$.", `${go("right", 2)} wait:40`).forcedOrder).toBe(1);
  expect(review("&$.. @@H@ ..H$", `${go("right", 2)} ${go("down", 2)} ${go("right", 1)}`)).toMatchObject({
    deeds: { gold: { length: 2 } },
    forcedOrder: 0,
  });
});

test("a motif is used only if its gold is taken and its deed is done inside it", () => {
  const seen = review("@@@@@@@@ &.....0$ ########", `dig-right wait:150 ${go("right", 7)}`);
  expect(usesPiece(seen, piece("corridor", 0, 1, 8, 2))).toBe(true);
  expect(usesPiece(seen, piece("bridge", 0, 1, 8, 2))).toBe(true);
  expect(usesPiece(seen, piece("corridor", 4, 1, 4, 2))).toBe(false);
  expect(usesPiece(seen, piece("corridor", 0, 1, 4, 2))).toBe(false);
  expect(usesPiece(seen, piece("rope", 0, 1, 8, 2))).toBe(false);
});

test("effort counts what the route does and how long it took to find, and not the guards", () => {
  const effort = (map, script, states = 0) => effortOf(review(`${map} @@@@@@@@ $`, script), states);
  expect(effort(TUNNEL, "wait:30")).toBe(effort(TUNNEL.replace("0", "."), "wait:30"));
  expect(effort(TUNNEL, OVER_HIS_HEAD)).toBeGreaterThan(effort(TUNNEL.replace("0", "."), OVER_HIS_HEAD));
  expect(effort(TUNNEL, OVER_HIS_HEAD, 20_000)).toBeGreaterThan(effort(TUNNEL, OVER_HIS_HEAD));
});
