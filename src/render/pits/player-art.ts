import { frames, type Sprite } from "../scene.ts";
import { recolour } from "./compose.ts";

const FRONT = frames(`
  .....kkkkkk..... .....kkkkkk..... ................ .....kkkkkk.....
  ....kYYHHyyk.... ....kYYHHyyk.... .....kkkkkk..... .kk.kYYHHyyk.kk.
  ...kYyiHHiyxk... ...kYyiHHiyxk... ....kYYyyyyk.... kPPkYyiHHiyxkPPk
  ...kyyyiiyyxk... ...kyyyiiyyxk... ...kYYyHHyyxk... kPpkyyyiiyyxkpPk
  ..kxxxxxxxxxxk.. ..kxxxxxxxxxxk.. ...kyyiHHiyxk... krkxxxxxxxxxxkrk
  ...knPPPPPPnk... ...knPPPPPPnk... ..kkyyyiiyyxkk.. krrknPkPPkPnkrrk
  ...kPPkPPkPPk... ...kPPkPPkPPk... .krxxxxxxxxxxrk. .krkPkPPPPkPkrk.
  ...kpPkPPkPpk... ...kpPkPPkPpk... .krknPPPPPPnkrk. .krkpPPssPPpkrk.
  ....kpPPPPpk.... ....kpPPPPpk.... .krkPkkPPkkPkrk. ..krkpPssPpkrk..
  ...krrckkcrrk... ...krrckkcrrk... .krrkpPPPPpkrrk. ...krrckkcrrk...
  ..krsrbbbbrsrk.. ..kPPrbbbbrsrk.. ..krskkkkkksrk.. ....krbbbbrk....
  ..kPkbybbybkPk.. ..kPpbybbybkrk.. ..krskbbbbksrk.. ....kbybbybk....
  ...kkbbccbckk... ...kkbbccbckPk.. ..kPPkbccbkPPk.. ....kbbccbck....
  ....kbckkbck.... ....kbckknnkk... ..kPPknkknkPPk.. ...kbckkkkbck...
  ...dknnkknnkd... ...dkbckdkkdd... ...kkkkddkkkk... ..knnkddddknnk..
  ....dkkddkkd.... ....knnkdddd.... ....dddddddd.... ...kkddddddkk...
`);

const BACK = frames(`
  .....kkkkkk..... .....kkkkkk..... ..kk.kkkkkk.kk..
  ....kYYyyyyk.... ....kYYyyyyk.... .kPPkYYyyyykPPk.
  ...kYYyyyyyxk... ...kYYyyyyyxk... .kPkYYyyyyyxkPk.
  ...kyyyyyyyxk... ...kyyyyyyyxk... .krkyyyyyyyxkrk.
  ..kxxxxxxxxxxk.. ..kxxxxxxxxxxk.. .krxxxxxxxxxxrk.
  ...knnnnnnnnk... ...knnnnnnnnk... .krknnnnnnnnkrk.
  ...kpnonnonpk... ...kpnonnonpk... .krkpnonnonpkrk.
  ...kknnnnnnkk... ...kknnnnnnkk... ..krknnnnnnkrk..
  ....kkppppkk.... ....kkppppkk.... ..krrrcrrcrrrk..
  ...krrcrrcrrk... ...krrcrrcrrk... ...ksrrccrrsk...
  ..krsrrccrrsrk.. ..kPsrrccrrsrk.. ....kbbbbbbk....
  ..kPkbbbbbbkPk.. ...kkbbbbbbkrk.. ....kbbccbck....
  ...kkbbccbckk... ....kbbccbckPk.. ....kbckknnk....
  ....kbckkbck.... ....kbckknnkk... ....kbck.kk.....
  ...dknnkknnkd... ...dkbckdkkdd... ...dknnkddddd...
  ....dkkddkkd.... ....knnkdddd.... ....dkkddddd....
`);

const SIDE = frames(`
  .....kkkkk...... .....kkkkk...... ................
  ....kYYyyykk.... ....kYYyyykk.... ......kkkkk.....
  ...kYYyyyyiHk... ...kYYyyyyiHk... .....kYYyyykk...
  ...kyyyyyyiHk... ...kyyyyyyiHk... ....kYYyyyyiHk..
  ...kxxxxxxxxxk.. ...kxxxxxxxxxk.. ....kyyyyyyiHk..
  ...knnnPPPPkk... ...knnnPPPPkk... ....kxxxxxxxxxk.
  ...knpnPPkPk.... ...knpnPPkPk.... ....knnnPPPPkk..
  ....knpPPkPPk... ....knpPPkPPk... ....knpnPkkPPkk.
  .....kkpPPpk.... .....kkpPPpk.... ....kkkpPPPpkPPk
  .....krrrckk.... ....kkrrrckk.... ...kcrrrrrrrrPPk
  ....kcrrsbbk.... ...kPrrsbbbPk... ...kbcssssssskk.
  ....kbrrsbbk.... ...kPkcbbbbkk... ..kbbbbbckkkk...
  ....kbPPbbck.... ....kcbbbbbk.... .kbbckcbbk......
  .....kbbbck..... ...kccckkbbbk... kbbckkkcbk......
  ....dknnnnnkd... ..knnkkddknnnk.. knnkddknnnkdd...
  .....dkkkkkd.... ...kkdddddkkk... .kkddddkkkdd....
`);

export interface Poses {
  readonly stand: Sprite;
  readonly walk: Sprite;
  readonly push: Sprite;
}

const posesOf = ([stand, walk, push]: readonly Sprite[]): Poses => ({ stand, walk, push });

/** Pale all over, and with no shadow. */
const ghostly = (art: Sprite): Sprite => recolour(art, "dkYyxiPpnorsbc", ".hHGgGHGggGgGg");

/** By the action that he faces. Left is the right-facing art, mirrored. */
const byFacing = (look: (art: Sprite) => Sprite): readonly Poses[] =>
  [FRONT, SIDE, SIDE, BACK, FRONT].map((poses) => posesOf(poses.map(look)));

export const SOLID_POSES = byFacing((art) => art);
export const GHOST_POSES = byFacing(ghostly);
export const CHEERING = FRONT[3];
