import { expect, test } from "vitest";
import { NO_WAY, Outlook } from "../../../src/solver/runner/outlook.ts";
import { CLASSIC, start } from "../../support/runner.ts";

function outlookOf(map, script = "") {
  const game = start(map, CLASSIC);
  game.play(script);
  const outlook = new Outlook(game.world);
  outlook.update(1);
  return { nearest: outlook.nearest, stranded: outlook.stranded };
}

test("it measures to the nearest gold, and counts what cannot be reached", () => {
  expect(outlookOf("$..&.$@$")).toEqual({ nearest: 2, stranded: 1 });
});

test("two layers of brick need room for a trench two wide", () => {
  expect(outlookOf("&.. ### ### @$@").stranded).toBe(0);
  expect(outlookOf("&.@ ##@ ##@ @$@")).toEqual({ nearest: NO_WAY, stranded: 1 });
});

test("from a ladder, a shaft one wide is enough", () => {
  expect(outlookOf("&. H# H# H# @$").stranded).toBe(0);
});

test("each brick of a trench brings the gold nearer", () => {
  const map = ".&.. #### #### $@@@";
  expect(outlookOf(map, "dig-left wait:20").nearest).toBeLessThan(outlookOf(map).nearest);
});
