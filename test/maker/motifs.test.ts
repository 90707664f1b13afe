import { expect, test } from "vitest";
import { cellAt } from "../../src/components/runner.ts";
import { draw, STENCILS } from "../../src/maker/motifs.ts";
import { reviewRoute, usesPiece } from "../../src/maker/review.ts";
import { findRoute } from "../../src/maker/route.ts";

test("a stencil stretches at its marks", () => {
  const stencil = "\n| ~\n|,.,\n|@#@~\n| $";
  expect(draw(stencil, 0, false)).toEqual([",.,", "@#@", " $ "]);
  expect(draw(stencil, 1, true)).toEqual([",..,", "@##@", "@##@", " $$ "]);
});

/** A motif with no guards, hung between two ladders that reach its top. */
function alone(motif, drawn) {
  const inner = drawn.map((row, y) => row.replaceAll(" ", y === 1 ? "@" : ".").replace(/[,0]/g, "."));
  const fill = (symbol) => symbol.repeat(inner[0].length);
  const ladders = (row, y) => (y === 0 ? `S.${row}..` : y === 1 ? `H@${row}@H` : `H.${row}.H`);
  const rows = [`S.${fill(".")}..`, ...inner.map(ladders), `H&${fill(".")}.H`, `@@${fill("@")}@@`];
  const cells = drawn.flatMap((row, y) => [...row].map((_, x) => cellAt(x + 2, y + 1)));
  return { level: { name: motif, rules: "standard", rows }, pieces: [{ motif, cells }] };
}

// The other two motifs are about a guard, and are tried in review.test.ts.
const UNGUARDED = Object.entries(STENCILS)
  .filter(([motif]) => motif !== "corridor" && motif !== "bridge")
  .flatMap(([motif, stencils]) => stencils.map((stencil, index) => ({ motif, stencil, index })));

test.each(UNGUARDED)("$motif $index is won by doing what it is for, at any size", ({ motif, stencil }) => {
  for (const drawn of [draw(stencil, 0, false), draw(stencil, 3, true)]) {
    const draft = alone(motif, drawn);
    const { moves } = findRoute(draft, 20_000);
    expect(moves && usesPiece(reviewRoute(draft.level, moves), draft.pieces[0]), draft.level.rows.join("\n")).toBe(
      true,
    );
  }
});
