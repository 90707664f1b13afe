import { frames, type Sprite } from "../scene.ts";
import { generate, overlay } from "../sprite-edits.ts";

const [HEAD, HAPPY_HEAD, SHOCKED_HEAD] = frames(`
  .....kkkkk...... .....kkkkk...... .....kkkkk......
  ....khhhhhkkk... ....khhhhhkkk... ....kHHMHHkkk...
  ...khwwhhhkLwk.. ...khwwhhhkLwk.. ...kHMHHHMkMMk..
  ...khhhhhHkLLk.. ...khhhhhHkLLk.. ...kHHHMHHkMMk..
  ..kHHHHHHHHkkk.. ..kHHHHHHHHkkk.. ..kMMMMMMMMkkk..
  ...krssskssk.... ...krsskskssk... ...krswwswwk....
  ...krSsskssSk... ...krSssssSSk... ...krMwkswkSk...
  ...krrrsrrrrk... ...krrrwwwrrk... ...krrrsrrrrk...
  ....krrrrrrk.... ....krrkkrrk.... ....krrkkrrk....
`);

const [STANDING, STRIDING, PASSING, REACHING, STEP_UP, STEP_DOWN, LEGS_APART] = frames(`
  ...kttkrrrk..... ...kttkrrrkkk... ....kttrrrk..... ...kktkrrrk..... ...kttkrrrktk... ...kttkrrrk..... ...ktbkrrrbtk...
  ..kttbbkrkbk.... ..kttbbkrkbtsk.. ....kttkrkbk.... ...kbtttkkbk.... ..kttbbkrkbk.... ...kbtttssbk.... ....kbbkrkbk....
  ..kttkbbgbbk.... .ksskbbbgbbkk... ....kttkgbbk.... ...kbbkttssk.... ..ksskbbgbbkk... ...kbbkkkbbk.... ....kbgbbgbk....
  ..ksskbbbbbk.... ..kkkbbbbbbk.... ....ksskbbbk.... ...kbbbkkkbk.... ...kkBbbbbbbbk.. ...kbbbbbbbk.... ....kbbbbbbk....
  ...kkBBkbbk..... ..kkBBBkkbbbkk.. .....kkBbbk..... ..kkbbbkkBBBkk.. ....kBBkkkbbk... ...kkbbkkBBk.... ...kBBBkkbbbk...
  ....kBBkbbkk.... .knnBBk..kbnnnk. .....kBbbkk..... .knnbbk..kBnnnk. ....kBBk.knnnk.. ...knnnkkBBkk... ..kkBBk..kbbkk..
  ....knnnknnnk... ..knnk....knnk.. .....kNnnnnk.... ..knnk....knnk.. ....knnnk.kkk... ....kkk.knnnk... .knnnnk..knnnnk.
`);

const [ARMS_UP, ARM_UP] = frames(`
  kssk.........kss ................
  kssk.........kss ................
  kttk..........kt ................
  ktk...........kt ................
  ktk...........kt .............kk.
  kttk.........ktt ............kssk
  .ktk.........ktk ............kssk
  .kttk.......kttk ............kttk
  ..kttk.....kttk. ...........kttk.
`);

/** Lays the arms over the head, and stands both on the body. */
const figure = (head: Sprite, body: Sprite, arms: Sprite = []): Sprite => [...overlay(head, arms), ...body];

/** He faces right. */
export const MINER = {
  standing: figure(HEAD, STANDING),
  walking: [STRIDING, PASSING, REACHING, PASSING].map((body) => figure(HEAD, body)),
  climbing: [figure(HEAD, STEP_UP, ARM_UP), figure(HEAD, STEP_DOWN)],
  holdingRock: figure(HEAD, LEGS_APART, ARMS_UP),
  cheering: figure(HAPPY_HEAD, LEGS_APART, ARMS_UP),
  shocked: figure(SHOCKED_HEAD, STANDING),
} as const;

const disc = (radius: number): Sprite =>
  generate(radius * 2, radius * 2, (x, y) => (Math.hypot(x + 0.5 - radius, y + 0.5 - radius) < radius ? "L" : "."));

/** Laid faintly over one another, these make the pool of light from his lamp. */
export const LAMP_LIGHT: readonly Sprite[] = [44, 32, 20].map(disc);
