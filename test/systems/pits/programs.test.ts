import { describe, expect, it } from "vitest";
import { PitsEvent } from "../../../src/components/pits.ts";
import { noticesOf, promptOf } from "../../../src/systems/pits/notices.ts";
import { level, play } from "./support.ts";

/** The player at 1,1 steps onto a switch at 2,1. A barrel is at 3,2 and a wall at 4,2. */
const run = (program, more = "", others = {}) =>
  play(level(".s.s ....", "@... ..$#", { "2,1": program, ...others }), `right ${more}`);

describe("ON# and OFF#", () => {
  it("ON# runs up to the next marker, and releasing does nothing without OFF#", () => {
    expect(run("ON#:ADD#R4,2", "right").registers.R4).toBe(2);
    expect(run("ON#:ADD#RA,1:OFF#:ADD#RB,1").registers).toMatchObject({ RA: 1, RB: 0 });
  });

  it("with no ON#, a press runs from the top", () => {
    expect(run("ADD#R6,3:OFF#:SUB#R6,1").registers.R6).toBe(3);
    expect(run("ADD#R6,3:OFF#:SUB#R6,1", "left").registers.R6).toBe(2);
  });

  it("only the first of each marker counts, in either order", () => {
    const program = "TEXT#{a}:OFF#:TEXT#{b}:ON#:TEXT#{c}:ON#:TEXT#{d}:OFF#:TEXT#{e}";
    expect(run(program, "left").messages).toEqual(["c", "b"]);
  });

  it("a program under plain floor sleeps until another makes it a switch", () => {
    const sleeper = { "3,1": "TEXT#{awake}" };
    expect(run("", "right", sleeper).messages).toEqual([]);
    expect(run("MAP#3,1,115", "right", sleeper).messages).toEqual(["awake"]);
  });

  it("a program with an error does nothing at all", () => {
    expect(run("ADD#RA,1:TEXT{oops}").registers.RA).toBe(0);
  });
});

describe.each(["MAP", "APPEAR"])("%s#", (command) => {
  const change = (list, more) => run(`${command}#${list}`, more);

  it("takes the floor away and puts it back", () => {
    const program = `${command}#1,2,199:OFF#:${command}#1,2,100`;
    expect([run(program).ground[1][0], run(program, "left").ground[1][0]]).toEqual([0, 100]);
  });

  it.each([
    ["1,2,50", [100, 100, 100, 100], [50, 0, 52, 1]],
    ["3,2,99;4,2,0", [100, 100, 100, 0], [0, 0, 0, 0]],
    ["4,2,199;3,2,199", [100, 100, 0, 0], [0, 0, 0, 1]],
    ["3,2,119", [100, 100, 119, 100], [0, 0, 53, 1]],
    ["1,2,119;1,2,50", [113, 100, 100, 100], [0, 0, 52, 1]],
    ["1,2,51;2,2,53;4,2,104", [100, 100, 100, 104], [52, 52, 52, 1]],
  ])("%s changes only its own layer, and the ground acts at once", (list, ground, objects) => {
    const state = change(list);
    expect([state.ground[1], state.objects[1]]).toEqual([ground, objects]);
  });

  it("a plate under the last barrel wins at once", () => {
    expect(change("3,2,114").won).toBe(true);
  });

  it("never overwrites the player, who takes a gem put under him", () => {
    expect(change("2,1,1", "left").objects[0]).toEqual([150, 0, 0, 0]);
    expect(change("R0,R1,103").registers.R3).toBe(1);
  });

  it("skips a bad position or tile from a register, and goes on", () => {
    const state = run(`LET#RA=150:${command}#RA,1,1;RB,1,1;1,1,RA;3,1,10`);
    expect(state.objects[0]).toEqual([0, 150, 10, 0]);
  });

  it("dissolves only if it is APPEAR#", () => {
    expect(change("1,2,1").events.includes(PitsEvent.Appeared)).toBe(command === "APPEAR");
  });
});

describe("TPORT#", () => {
  it("swaps the player with whatever is there", () => {
    expect(run("TPORT#R0,R1=3,2").objects).toEqual([
      [0, 52, 0, 0],
      [0, 0, 150, 1],
    ]);
  });

  it("is one way if the far square is cleared first", () => {
    expect(run("MAP#3,2,99:TPORT#RX,RY=3,2").objects).toEqual([
      [0, 0, 0, 0],
      [0, 0, 150, 1],
    ]);
  });

  it("takes its positions from registers, and a list from left to right", () => {
    expect(run("LET#RC=1:LET#RD=2:TPORT#R0,R1=RC,RD;1,2=2,2").player).toEqual({ x: 2, y: 2 });
  });

  it("will not put the player in water", () => {
    expect(run("MAP#1,2,119:TPORT#R0,R1=1,2").player).toEqual({ x: 2, y: 1 });
  });

  it("a switch that gains weight from a program fires next turn", () => {
    const far = { "4,1": "TEXT#{far}" };
    expect(run("TPORT#3,2=4,1", "", far).messages).toEqual([]);
    expect(run("TPORT#3,2=4,1", "wait", far).messages).toEqual(["far"]);
  });
});

describe("registers", () => {
  it("LET# sets, and ADD# and SUB# take numbers or registers", () => {
    expect(run("ADD#R5,9:LET#R5=4:LET#RA=3:ADD#R5,RA:SUB#RA,1").registers).toMatchObject({ R5: 7, RA: 2 });
  });

  it("results stay from 0 to 200", () => {
    expect(run("LET#RA=199:ADD#RA,RA:SUB#RB,1").registers).toMatchObject({ RA: 200, RB: 0 });
  });

  it.each([
    ["", " 150 115"],
    ["LET#RX=3:LET#RY=2:", " 52 100"],
    ["LET#RX=3:LET#RY=2:MAP#3,2,119:", " 53 119"],
    ["LET#RX=0:", " 0 0"],
    ["LET#RX=9:", " 0 0"],
  ])("RO and RU are read live after '%s'", (setUp, shown) => {
    expect(run(`${setUp}TEXT#{&RO&RU}`).messages).toEqual([shown]);
  });

  it("RX and RY are set afresh for each run", () => {
    expect(run("LET#RX=4:OFF#:TEXT#{&RX&RY}", "down").messages).toEqual([" 2 1"]);
  });
});

describe("TEXT# and PIC#", () => {
  it.each([
    ['He muttered: "<b>Ouch</b>"; {so', 'He muttered: "<b>Ouch</b>"; {so'],
    ["You stand at&R0,&r1.", "You stand at 2, 1."],
    ["rock&roll, Q&Reply and&R1gems", "rock&roll, Q&Reply and 1gems"],
    ["up@down", "up\ndown"],
    ["salt & pepper &R", "salt & pepper &R"],
  ])("shows %s", (written, shown) => {
    expect(run(`TEXT#{${written}}`).messages).toEqual([shown]);
  });

  it("keeps each value as it was when shown, for one tick", () => {
    const program = "TEXT#{&RA}:ADD#RA,7:PIC#{art:cellar/Key.iff}:TEXT#{&RA}:LET#RA=0";
    expect(noticesOf(run(program).world)).toEqual([
      { kind: "message", text: " 0" },
      { kind: "picture", text: "art:cellar/Key.iff" },
      { kind: "message", text: " 7" },
    ]);
    expect(noticesOf(run(program, "wait").world)).toEqual([]);
  });
});

describe("INPUT#", () => {
  it("asks twice in one program, keeping the first number", () => {
    const program = "INPUT#{Column?}:LET#RA=R9:INPUT#{Row, for column&RA?}:TPORT#R0,R1=RA,R9";
    expect(promptOf(run(program, "answer=1").world)).toBe("Row, for column 1?");
    expect(run(program, "answer=1 answer=2")).toMatchObject({ player: { x: 1, y: 2 }, prompt: undefined });
  });

  it.each([
    ["%2012%20eggs", 12],
    ["999", 200],
    ["-3", 0],
    ["", 0],
  ])("reads '%s' as %i", (reply, value) => {
    expect(run("LET#R9=5:INPUT#{?}", `answer=${reply}`).registers.R9).toBe(value);
  });

  it("other actions do nothing until it is answered, and a stray answer does nothing", () => {
    expect(run("INPUT#{?}", "right wait")).toMatchObject({ player: { x: 2 }, moves: 1, prompt: "?", messages: ["?"] });
    expect(run("", "answer=5").registers.R9).toBe(0);
  });

  it("the rest of the turn waits for the answer", () => {
    const asking = level("s.o s..", ".$. @..", { "1,1": "INPUT#{?}:TPORT#2,1=3,1", "1,2": "OFF#:TEXT#{later}" });
    expect(play(asking, "up")).toMatchObject({ won: false, messages: ["?"] });
    expect(play(asking, "up answer=")).toMatchObject({ won: true, messages: ["?", "later"] });
  });
});

describe("IF#", () => {
  const verdict = (test, reply) =>
    run(`INPUT#{?}:${test}:TEXT#{yes}:ELSE#:TEXT#{no}:ENDIF#`, `answer=${reply}`).messages.slice(1);

  it.each([
    ["IF#R9=12", "12", "11"],
    ["IF#R9!12", "11", "12"],
    ["IF#R9<12", "11", "12"],
    ["IF#R9>12", "13", "12"],
    ["IF$#{OAK}", "%20oak%20", "oaks"],
    ["SHAVE#3:IF$#{OAK}", "oaken", "oa"],
    ["SHAVE#1:IF#R9=34", "34", "3"],
  ])("%s holds for %s and not for %s", (test, right, wrong) => {
    expect([verdict(test, right), verdict(test, wrong)]).toEqual([["yes"], ["no"]]);
  });

  it("nests", () => {
    const program =
      "IF#1=2:IF#1=1:TEXT#{a}:ELSE#:TEXT#{b}:ENDIF#:ELSE#:IF#2=1:TEXT#{c}:ENDIF#:TEXT#{d}:ENDIF#:TEXT#{e}";
    expect(run(program).messages).toEqual(["d", "e"]);
  });
});

describe("END#, POP# and SILENT#", () => {
  it("END# wins at once, with plates bare", () => {
    const program = "MAP#1,2,114:INPUT#{Go home?}:SHAVE#1:IF$#{J}:END#:ENDIF#:TEXT#{stay}";
    expect(run(program, "answer=ja")).toMatchObject({ won: true, messages: ["Go home?"] });
    expect(run(program, "answer=nein")).toMatchObject({ won: false, messages: ["Go home?", "stay"] });
  });

  it("POP# leaves the rest unrun", () => {
    const program = "INPUT#{?}:IF$#{STAY}:POP#:ENDIF#:END#";
    expect([run(program, "answer=stay").won, run(program, "answer=go").won]).toEqual([false, true]);
  });

  it("SILENT# hushes a switch going down and coming up", () => {
    const { SwitchPressed, SwitchReleased } = PitsEvent;
    const clicks = (program) =>
      run(program, "left").events.filter((kind) => [SwitchPressed, SwitchReleased].includes(kind));
    expect(clicks("ADD#RA,1")).toEqual([SwitchPressed, SwitchReleased]);
    expect(clicks("ADD#RA,1:SILENT#")).toEqual([]);
    expect(clicks("OFF#:SILENT#")).toEqual([SwitchPressed]);
  });
});
