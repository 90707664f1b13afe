import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_NODES, Tree } from "../../src/solver/tree.ts";

const tree = new Tree();

test("every state comes back as it was stored", () => {
  const state = fc.array(fc.oneof(fc.constant(0), fc.integer()), { minLength: 70, maxLength: 70 });
  const property = fc.property(fc.array(state, { minLength: 1 }), (states) => {
    tree.plant(Int32Array.from(states[0]));
    const nodes = states.map((words) => tree.add(0, 0, 0, Int32Array.from(words)));
    const restored = new Int32Array(70);
    nodes.forEach((node, index) => {
      tree.restore(node, restored);
      expect([...restored]).toEqual(states[index]);
    });
  });
  fc.assert(property);
});

test.each([1, 300])("filled with states of %i changed words, it says so before losing any", (length) => {
  const state = new Int32Array(length);
  tree.plant(state);
  while (tree.hasRoom()) tree.add(0, 0, 0, state.fill(tree.size));
  expect(tree.size).toBeLessThanOrEqual(MAX_NODES);
  tree.restore(tree.size - 1, state.fill(0));
  expect(state.at(-1)).toBe(tree.size - 1);
});
