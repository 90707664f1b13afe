import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { isPadCode, resolveBindings } from "../../src/input/bindings.ts";
import { keyName } from "../../src/input/key-names.ts";
import { layout, learnKey } from "../../src/input/layout.ts";
import { rebind, unbind } from "../../src/input/rebinding.ts";

const AMERICAN = layout.value;
const GERMAN = learnKey(AMERICAN, "KeyY", "z");
const USUAL = {
  down: ["KeyS", "PadDown"],
  dig: ["KeyX", "KeyE", "PadA"],
  undo: ["KeyZ"],
  redo: ["KeyY"],
  rewind: ["KeyR", "PadX"],
  pause: ["Escape", "KeyP", "PadStart"],
};

afterEach(() => {
  layout.value = AMERICAN;
  vi.unstubAllGlobals();
});

describe("layouts", () => {
  test("keys have short names, as this keyboard prints them", () => {
    const names = () => ["KeyZ", "Numpad7", "ArrowUp", "PadL1", "Enter"].map(keyName);
    expect(names()).toEqual(["Z", "Num 7", "↑", "Pad L1", "Enter"]);
    layout.value = GERMAN;
    vi.stubGlobal("navigator", { platform: "MacIntel" });
    expect(names()).toEqual(["Y", "Num 7", "↑", "Pad L1", "Return"]);
  });

  test("a Russian keyboard and a French digit keep their American names", () => {
    expect(learnKey(learnKey(AMERICAN, "KeyZ", "я"), "Digit1", "&")).toBe(AMERICAN);
  });

  test("shortcuts follow their letters, but never onto a move", () => {
    expect(resolveBindings(USUAL, {}, GERMAN)).toEqual({ ...USUAL, undo: ["KeyY"], redo: ["KeyZ"] });
    expect(resolveBindings(USUAL, {}, learnKey(AMERICAN, "KeyS", "r"))).toEqual(USUAL);
  });
});

test("a whole stored table loads, without its dead keys and with the layout's letters", () => {
  const stored = { ...USUAL, dig: ["AltLeft", "PadStart", "KeyX"], pause: ["Escape"], gone: ["KeyG"] };
  expect(resolveBindings(USUAL, stored, GERMAN)).toEqual({
    ...USUAL,
    dig: ["PadStart", "KeyX"],
    pause: ["Escape"],
    undo: ["KeyY"],
    redo: ["KeyZ"],
  });
});

describe("rebinding", () => {
  test("a key that is given to one command is taken from another", () => {
    expect(rebind(USUAL, "undo", "KeyE").changes).toEqual({ undo: ["KeyE", "KeyZ"], dig: ["KeyX", "PadA"] });
  });

  test("a command's last key or button is swapped", () => {
    expect(rebind(USUAL, "dig", "KeyR")).toEqual({
      changes: { dig: ["KeyR", "KeyE", "PadA"], rewind: ["KeyX", "PadX"] },
      note: 'Swapped: "rewind" is now X.',
    });
    expect(rebind(USUAL, "dig", "PadStart").changes.pause).toContain("PadA");
  });

  test("with nothing to swap there is a warning, or for Pause a refusal", () => {
    expect(rebind(USUAL, "undo", "PadX").note).toBe('Now "rewind" has no gamepad button.');
    expect(rebind(USUAL, "undo", "PadStart")).toEqual({ changes: {}, note: "Pad Start is needed to pause." });
  });

  test.each(["AltLeft", "AltRight", "MetaLeft", "CapsLock", ""])("%j is refused", (code) => {
    expect(rebind(USUAL, "dig", code).changes).toEqual({});
  });

  test("one key can be removed", () => {
    expect(unbind(USUAL, "pause", "KeyP").changes).toEqual({ pause: ["Escape", "PadStart"] });
  });

  test("after any changes, they hold as made, no key has two commands, and both devices can pause", () => {
    const change = fc.tuple(
      fc.constantFrom(rebind, unbind),
      fc.constantFrom(...Object.keys(USUAL)),
      fc.constantFrom(...Object.values(USUAL).flat(), "KeyO", "PadL2"),
    );
    fc.assert(
      fc.property(fc.array(change, { maxLength: 30 }), (steps) => {
        let [stored, bindings] = [{}, resolveBindings(USUAL, {}, AMERICAN)];
        for (const [make, command, code] of steps) {
          const { changes } = make(bindings, command, code);
          stored = { ...stored, ...changes };
          const expected = { ...bindings, ...changes };
          bindings = resolveBindings(USUAL, stored, AMERICAN);
          expect(bindings).toEqual(expected);
          expect([bindings.pause.includes("Escape"), bindings.pause.some(isPadCode)]).toEqual([true, true]);
        }
      }),
    );
  });
});
