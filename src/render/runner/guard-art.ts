import { frames, type Sprite, sprite } from "../scene.ts";
import { mirror, outline, overlay, recolour } from "../sprite-edits.ts";
import type { Poses } from "./runner-art.ts";

const [stand, stride, contact, push, climb, rim] = frames(`
  ...i........i... ....i........i.. ................ ....i........i.. ...i........i... ................
  ...ii.aaaa.ii... ....ii.aaaa.ii.. ....i........i.. ....ii.aaaa.ii.. ...ii.aaaa.ii... ................
  ....iaAAaaai.... .....iaAAaaai... ....ii.aaaa.ii.. .....iaAAaaai... .ii.iaAAaaai.... ...i........i...
  ....aAaaaaaa.... .....aAaaaaaa... .....iaAAaaai... .....aAaaaaaa... .aa.aAaaaaaa.... ...ii.aaaa.ii...
  ....aaEvvEvE.... .....aaEvvEvE... .....aAaaaaaa... .....aaEvvEvE... .aa.aaaaaaaa.... ....iaAAaaai....
  ....aaEEEEEE.... .....aaEEEEEE... .....aaEvvEvE... .....aaEEEEEE... .aa.nnnnnnnn.... ....aAaaaaaa....
  ...AAaaaaaaaA... ..nnAAaaaaaa.... .....aaEEEEEE... ....AAaaaaaa.... .aAAAaaaaaaAA.ii ....EvvEEvvE....
  ..AAAAaaaaaAAa.. .nnAAAAaaaaa.ii. ...AAAaaaaaa.... ...AAAAaaaaan... ..AAaaaaaaaAAaaa ....aEEEEEEa....
  ..aanaaaaaanaa.. .nn.aAAaaaaaaii. ..nAAAAaaaaa.... ...aAAaaaaann... ....aaanaaaa.aa. ..AAAaaaaaaAAA..
  ..aanaaaaaanaa.. .ii.aaaaaanaa... ..nnaaaaaaaaii.. ...aaaiiaaanii.. ....aaanaaaa.... .aAAaaaaaaaaAAa.
  ..iiEEEiiEEEii.. ....EEEEiiE..... ..iiaaaaaaaaii.. ....EEiiEEE..... ....EEEEEEEE.... .aa.aaaaaaaa.aa.
  ....aaaaaaaa.... ..nnnnaaaaaa.... ....EEEEiiE..... ....aaaannnnn... ....aaaaaaaaa... aa..EEEiiEEE..aa
  ....aaa..nnn.... .innnn..aaaaa... ..innnaaaaa..... ....aaa.nnnnn... ....aaa..aaaa... aa..aaaaaaaa..aa
  ....aaa..nnn.... .ii.......aaai.. ..innnnaaa...... ...aaa...iiii... ....aaa...iii... ii..aaa..nnn..ii
  ....aaa..nnn.... .i........iiii.. ..i....aaa...... ..iia........... ....aaa......... ii..aaa..nnn..ii
  ....iiii.iiii... ................ .......iiii..... ..iiii.......... ...iiii......... ii..iii..iii..ii
`);

const [hangWide, hangClose, fall, heaveLeft] = frames(`
  ................ ................ ...i........i... ii..............
  ................ ................ ii.ii.aaaa.ii.ii ii.i........i...
  .ii..........ii. ..ii........ii.. ii..iaAAaaai..ii aa.ii.aaaa.ii...
  .aa.i.aaaa.i.aa. ..aai.aaaa.iaa.. aa..aAaaaaaa..aa aa..iaAAaaai....
  .aa.iaAAaaai.aa. ..aaiaAAaaaiaa.. aa..EvvEEvvE..aa aa..aAaaaaaa....
  .aa.aAaaaaaa.aa. ..anaAaaaaaana.. .aa.aEEEEEEa.aa. .aa.EvvEEvvE..ii
  .aa.aaEvvEvE.aa. ..anaaEvvEvEna.. .aAAAaaaaaaAAAa. .aa.EvvEEvvE..ii
  .aAAaaEEEEEEAAa. ..AAaaEEEEEEAA.. ..AAaaaaaaaaAA.. ..AAaEEEEEEa..aa
  ..AAAaaaaaaAAA.. ..AAAaaaaaaAAA.. ....aaaaaaaa.... ..AAAaaaaaaAAaaa
  ....aaaaaaaa.... ....aaaaaaaa.... ....aaaaaaaa.... ....aaaaaaaAAaa.
  ....EEEEiiEE.... ....EEEEiiEE.... ....EEEiiEEE.... ....aaaaaaaa....
  ...aaaaaaaa..... .....aaaaaaaa... ...aaaaaaaaaa... ....EEEiiEEE....
  ..aaaa.nnn...... ......nnn.aaaa.. ..aaaa....nnn... ....aaaaaannnn..
  .iaaa..nnn...... ......nnn..aaai. ..aaa.....nnn... ....aaa....nnn..
  .ii...iiii...... ......iiii.iiii. .iiii.....nnn... ....aaa....iiii.
  ................ ................ ..........iiii.. ...iiii.........
`);

const SACK = sprite(`
  ..O..O..
  .OGOOgO.
  ..OooO..
  .OgGGgO.
  OgG*GggO
  OGGGgggO
  OgGggggO
  OggggooO
  .OooooO.
  ..OOOO..
`);

const otherLeg = (art: Sprite): Sprite => [...art.slice(0, 12), ...recolour(art.slice(12), { a: "n", n: "a" })];

/** `dress` is told where on each frame a load would sit. */
function poses(dress: (art: Sprite, left: number, top: number) => Sprite): Poses {
  const dressed = (cycle: Sprite[], left: number, top: number): Sprite[] =>
    cycle.map((art) => outline(dress(art, left, top), "k"));
  const paces = [stride, contact, push];
  return {
    stand: dressed([stand], -1, 2),
    run: dressed([...paces, ...paces.map(otherLeg)], -1, 2),
    climb: dressed([climb, mirror(climb)], 4, 3),
    hang: dressed([hangWide, hangClose], -1, 6),
    fall: dressed([fall, mirror(fall)], -1, 5),
    struggle: dressed([heaveLeft, mirror(heaveLeft)], -1, 6),
    rim: dressed([rim], -1, 5),
  };
}

export const GUARD: Poses = poses((art) => art);

export const GUARD_WITH_GOLD: Poses = poses((art, left, top) =>
  overlay(recolour(art, { a: "q", A: "Q", n: "y" }), SACK, left, top),
);

/** The shape of a guard who is about to come back. */
export const GUARD_OMEN: Sprite = outline(recolour(stand, { a: "k", A: "k", n: "k", i: "k", E: "k", v: "A" }), "A");
