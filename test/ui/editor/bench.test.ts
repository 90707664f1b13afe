import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { defaultStart } from "../../../src/engine/game.ts";
import { caveFormat } from "../../../src/formats/cave/format.ts";
import { pitsFormat } from "../../../src/formats/pits/format.ts";
import { withProgram } from "../../../src/formats/pits/program.ts";
import { runnerFormat } from "../../../src/formats/runner/format.ts";
import { caveGame } from "../../../src/games/cave.ts";
import { pitsGame } from "../../../src/games/pits.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { paintWorld } from "../../../src/render/bitmap.ts";
import { caveScene } from "../../../src/render/cave/scene.ts";
import { pitsScene } from "../../../src/render/pits/scene.ts";
import { runnerScene } from "../../../src/render/runner/scene.ts";
import { Bench } from "../../../src/ui/editor/bench.ts";
import { Draft } from "../../../src/ui/editor/draft.ts";
import { caveEditor } from "../../../src/ui/games/cave/editor.ts";
import { pitsEditor } from "../../../src/ui/games/pits/editor/spec.tsx";
import { runnerEditor } from "../../../src/ui/games/runner/editor.ts";

// The Pits spec names its program dialog, which cannot be loaded without a page.
vi.mock("../../../src/ui/games/pits/editor/program-editor.tsx", () => ({ ProgramEditor: () => null }));

function benchOf(format, spec, level = spec.starter, onSave = undefined) {
  return new Bench(spec, new Draft(format, "a", level, onSave));
}

function stroke(bench, label, [start, ...rest], erases = false) {
  bench.choose(bench.spec.brushes.find((brush) => brush.label === label));
  bench.moveTo({ x: start[0], y: start[1] });
  bench.begin(erases);
  for (const [x, y] of rest) bench.moveTo({ x, y });
  bench.end();
}

describe.each([
  ["Gold Runner", runnerFormat, runnerEditor, runnerGame, runnerScene],
  ["Cave-In", caveFormat, caveEditor, caveGame, caveScene],
  ["Puzzle Pits", pitsFormat, pitsEditor, pitsGame, pitsScene],
])("%s", (_, format, spec, game, scene) => {
  test("a new level has no problems", () => {
    expect(format.check(spec.starter)).toEqual([]);
  });

  test("any drawing is saved as shown, can be drawn, and is undone and redone exactly", () => {
    const anyStroke = fc.tuple(
      fc.constantFrom("pencil", "line", "frame", "block"),
      fc.constantFrom(undefined, ...spec.brushes),
      fc.array(fc.record({ x: fc.integer({ min: -2, max: 30 }), y: fc.integer({ min: -2, max: 22 }) }), {
        minLength: 1,
        maxLength: 3,
      }),
    );
    const property = fc.property(fc.array(anyStroke, { maxLength: 6 }), (strokes) => {
      const bench = benchOf(format, spec);
      const { draft } = bench;
      for (const [tool, brush, [start, ...rest]] of strokes) {
        bench.set({ tool, brush });
        bench.moveTo(start);
        bench.begin();
        for (const tile of rest) bench.moveTo(tile);
        const shown = bench.preview;
        bench.end();
        expect(draft.level).toEqual(shown);
      }
      const last = draft.level;
      spec.drawOver(paintWorld(scene, game.createWorld(last, defaultStart(game)), scene.palette(0)), last);
      while (draft.history.canUndo) draft.travel("undo");
      expect(draft.level).toEqual(spec.starter);
      while (draft.history.canRedo) draft.travel("redo");
      expect(draft.level).toEqual(last);
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe("a draft", () => {
  const cave = { name: "", rows: ["&...", "...$"] };

  test("is saved once, at the end of a stroke that skips no tile", () => {
    const saves = [];
    const bench = benchOf(caveFormat, caveEditor, cave, (before) => saves.push([before.rows, bench.draft.level.rows]));
    stroke(bench, "Rock", [
      [1, 0],
      [9, 0],
    ]);
    expect(saves).toEqual([[cave.rows, ["&###", "...$"]]]);
  });

  test("has one start, where the stroke ends", () => {
    const bench = benchOf(caveFormat, caveEditor, cave);
    stroke(bench, "Start", [
      [0, 1],
      [2, 1],
    ]);
    expect(bench.draft.level.rows).toEqual(["....", "..&$"]);
  });

  test("takes a typed name as one step, cleaned by its format", () => {
    const { draft } = benchOf(caveFormat, caveEditor, cave);
    for (const name of ["A", "A\tb "]) draft.change({ ...draft.level, name }, "name");
    expect(draft.level.name).toBe("A b");
    draft.travel("undo");
    expect([draft.level.name, draft.history.canUndo]).toEqual(["", false]);
  });

  test("forgets what was undone once something else is drawn", () => {
    const bench = benchOf(caveFormat, caveEditor, cave);
    stroke(bench, "Rock", [[1, 0]]);
    bench.draft.travel("undo");
    stroke(bench, "Gold", [[1, 0]]);
    expect(bench.draft.history.canRedo).toBe(false);
  });

  test("follows another tab, and cannot undo its work", () => {
    const bench = benchOf(caveFormat, caveEditor, cave);
    stroke(bench, "Rock", [[1, 0]]);
    bench.draft.follow({ name: "", rows: ["&$"] });
    bench.draft.travel("undo");
    expect(bench.draft.level.rows).toEqual(["&$"]);
  });
});

describe("two layers", () => {
  const pit = { name: "", ground: [".r:~"], objects: ["@#.."], programs: [], password: "" };
  const layersOf = ({ draft: { level } }) => [level.ground[0], level.objects[0]];

  test("a stroke erases only the top one, even if it doubles back", () => {
    const bench = benchOf(pitsFormat, pitsEditor, pit);
    stroke(bench, "Eraser", [
      [1, 0],
      [3, 0],
      [1, 0],
    ]);
    expect(layersOf(bench)).toEqual([".r::", "@..."]);
  });

  test("a barrel over thin air and a player in water bring floor with them", () => {
    const bench = benchOf(pitsFormat, pitsEditor, pit);
    stroke(bench, "Barrel", [[2, 0]]);
    stroke(bench, "Start", [[3, 0]]);
    expect(layersOf(bench)).toEqual([".r..", ".#$@"]);
  });

  test("programs shift with their squares, and are parsed again for a new size", () => {
    const bench = benchOf(pitsFormat, pitsEditor, withProgram(pit, { x: 3, y: 0 }, "MAP#3,1,100"));
    bench.shift({ x: 1, y: 0 });
    expect(layersOf(bench)).toEqual(["~.r:", ".@#."]);
    expect(bench.draft.level).toMatchObject({ programs: [{ tile: { x: 0, y: 0 }, statements: [{ command: "MAP" }] }] });
    bench.resize({ width: 3, height: 1 });
    expect(bench.draft.level).toMatchObject({ programs: [{ text: "MAP#4,1,100", statements: [] }] });
  });

  test("erasing with the program tool deletes the program and nothing else", () => {
    const bench = benchOf(pitsFormat, pitsEditor, withProgram(pit, { x: 1, y: 0 }, "END#"));
    stroke(bench, "Program", [[1, 0]], true);
    expect([bench.draft.level, bench.inspected]).toEqual([pit, undefined]);
  });
});

test("a Gold Runner level grows and shrinks at the top, so its floor stays at the bottom", () => {
  const bench = benchOf(runnerFormat, runnerEditor);
  const { rows } = runnerEditor.starter;
  bench.resize({ width: 30, height: 18 });
  expect(bench.draft.level).toMatchObject({ rows: ["", "", ...rows].map((row) => row.padEnd(30, ".")) });
  bench.resize({ width: 8, height: 6 });
  expect(bench.draft.level).toMatchObject({ rows: rows.slice(-6).map((row) => row.slice(0, 8)) });
});
