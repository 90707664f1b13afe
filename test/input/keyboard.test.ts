import { expect, test } from "vitest";
import { Keyboard } from "../../src/input/keyboard.ts";

const CAVE = { ArrowRight: "right", KeyZ: "undo", KeyY: "redo", ControlLeft: "blast" };
const RUNNER = { ArrowRight: "right", KeyZ: "dig-left", KeyR: "rewind", ControlRight: "dig-right" };

/** Plays `+Code`, `+Code=key` and `-Code`. Gives what was pressed, and what is still held. */
function type(commands, script) {
  const [pressed, held, down] = [[], new Set(), new Set<string>()];
  const keyboard = new Keyboard({
    commandFor: (code) => commands[code],
    canUndo: () => commands === CAVE,
    press: (source, command) => pressed.push(command) && held.add(source),
    release: (source) => held.delete(source),
  });
  const isDown = (name) => [...down].some((code) => code.startsWith(name));
  for (const word of script.split(" ")) {
    const [code, key = code.replace(/^Key|Left$|Right$/, "")] = word.slice(1).split("=");
    if (word[0] === "-") {
      down.delete(code);
      keyboard.up(code);
      continue;
    }
    const repeat = down.has(code);
    down.add(code);
    const [ctrlKey, metaKey, altKey, shiftKey] = ["Control", "Meta", "Alt", "Shift"].map(isDown);
    keyboard.down({ code, key, repeat, ctrlKey, metaKey, altKey, shiftKey });
  }
  return { pressed: pressed.join(" "), held: held.size };
}

test.each([
  ["Ctrl+Z only undoes", "+ControlLeft +ControlLeft +KeyZ -KeyZ -ControlLeft", "undo"],
  ["Ctrl+Z goes by the letter", "+ControlLeft +KeyY=z -KeyY -ControlLeft", "undo"],
  ["or by position in another script", "+ControlLeft +KeyZ=я -KeyZ -ControlLeft", "undo"],
  ["Ctrl+Shift+Z redoes", "+ControlLeft +ShiftLeft +KeyZ -KeyZ -ControlLeft", "redo"],
  ["Cmd+Z undoes, and does not stick", "+MetaLeft +KeyZ -MetaLeft", "undo"],
  ["Ctrl alone blasts", "+ControlLeft -ControlLeft", "blast"],
  ["Ctrl blasts before the next move", "+ControlLeft +ArrowRight -ArrowRight -ControlLeft", "blast right"],
  ["the browser's shortcuts do not blast", "+ControlLeft +KeyT -KeyT -ControlLeft", ""],
])("%s", (_, script, pressed) => {
  expect(type(CAVE, script)).toEqual({ pressed, held: 0 });
});

test("Cmd lets go of a held key, whose coming up macOS will not report", () => {
  expect(type(RUNNER, "+ArrowRight +MetaLeft -MetaLeft")).toEqual({ pressed: "right", held: 0 });
});

test("a bound Right Ctrl plays at once, and an unbound Ctrl is left to the browser", () => {
  expect(type(RUNNER, "+ControlRight +ArrowRight").pressed).toBe("dig-right right");
  expect(type(RUNNER, "+ControlLeft +KeyR +KeyZ").pressed).toBe("");
});
