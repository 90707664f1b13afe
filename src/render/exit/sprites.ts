import { frames, type Palette } from "../scene.ts";
import { LCD_SHADES } from "../theme.ts";

/** The original's colours: sky-blue ground, bright red squares that turn dark red, and Red in black with a pink face. */
export const PALETTE: Palette = {
  " ": "#3aa0ff",
  b: "#1f6fd0",
  l: "#ff6b5c",
  r: "#f5222a",
  R: "#c4121f",
  d: "#800c18",
  D: "#5c0814",
  k: "#120a14",
  K: "#3c3248",
  w: "#ffffff",
  p: "#ffb8b0",
  P: "#f0848c",
  g: "#a8e8ff",
  G: "#54b4f0",
  H: "#2c64b8",
  y: "#ffe45c",
  Y: "#f0a020",
};

const [GLASS, FAINT, DIM, LIT] = LCD_SHADES;
const shade = (inks: string, colour: string): Palette => Object.fromEntries([...inks].map((ink) => [ink, colour]));

/** The plainer themes expect a dark ground, and would make open and closed squares alike. */
export const THEME_INKS = {
  lcd: { ...shade(" blwpgy", GLASS), ...shade("rPGY", FAINT), ...shade("RdKH", DIM), ...shade("Dk", LIT) },
  contrast: { ...PALETTE, ...shade(" bd", "#000000"), ...shade("lrR", "#ff5a4a"), D: "#60202a" },
} as const;

export const [OPEN_SQUARE, CLOSED_SQUARE, EXIT_DOOR] = frames(`
  .lllllllllllll.. ................ .yyyyyyyyyyyyy..
  lllrrrrrrrrrrrR. .DDDDDDDDDDDDD.. yyyyykkkkkyyyyY.
  llrrrrrrrrrrrrR. DDDDDDDDDDDDDDD. yyykkwwwwwkkyyY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. yykwwwwwwwwwkyY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. yykwwwwHwwwwkyY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykwwwwHHHwwwwkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykwwwHHHHHwwwkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykwwHHHHHHHwwkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykwwwwHHHwwwwkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykggwwHHHwwggkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykggggHHHggggkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykgggggggggggkY.
  lrrrrrrrrrrrrrR. DDddddddddddddd. ykGGGGGGGGGGGkY.
  RrrrrrrrrrrrrRR. DDddddddddddddd. YkkkkkkkkkkkkkY.
  bRRRRRRRRRRRRRb. .ddddddddddddd.. bYYYYYYYYYYYYYb.
  .bbbbbbbbbbbbb.. ................ .bbbbbbbbbbbbb..
`);

/** He faces right. */
export const [RED, RED_STEPPING, RED_CHEERING, RED_CAUGHT] = frames(`
  ......k.k....... .....k.k........ .kk...k.k...kk.. ...k..k.k..k....
  ....kkkkkkk..... ....kkkkkkk..... kppkkkkkkkkkppk. ....kkkkkkk.....
  ...kKKkkkkkk.... ...kKKkkkkkk.... kppkKKkkkkkkppk. ...kKKkkkkkk....
  ..kKkkppppppk... ..kKkkppppppk... .kkKkppppppkkk.. ..kKppppppppk...
  ..kkkpwwppwwk... ..kkkpwwppwwk... .kkkppkpppkpkk.. ..kpkpkppkpkk...
  ..kkppwkppwkk... ..kkppwkppwkk... .kkppkpkpkpkkk.. ..kppkppppkpk...
  ..kkppwkppwkk... ..kkppwkppwkk... ..kpPpppppppk... ..kpkpkppkpkk...
  ..kkpPppppppk... ..kkpPppppppk... ..kkppkkkkkpk... ..kppppkkpppk...
  ...kkpppkkpk.... ...kkpppkkpk.... ...kkppkPkpk.... ...kpppkkppk....
  ....kkppppk..... ....kkppppkkk... ....kkppppk..... ....kkppppk.....
  ...kkkkkkkkk.... ..kkkkkkkkkppk.. ....kkkkkkk..... ..kkkkkkkkkkk...
  ..kpkkKkkkkpk... .kppkkKkkkkkk... ....kkKkkkk..... .kppkkKkkkkppk..
  ...kkkkkkkkk.... ..kkkkkkkkkkw... ....kkkkkkk..... ..kkkkkkkkkkk...
  ....kkk.kkk..... ..wkkk...kkww... ...kkk...kkk.... ...kkk...kkk....
  ....www.www..... ..www........... ..www.....www... ..www.....www...
`);

/** He faces right, and crouches on the tick before he leaps. */
export const [GRUMPY, GRUMPY_CROUCHING, GRUMPY_GLOATING] = frames(`
  .kk.........kk.. ................ .kk.........kk..
  .kwk.kkkkk.kwk.. ................ .kwk.kkkkk.kwk..
  .kwwkgggggkwwk.. kk...........kk. .kwwkgggggkwwk..
  ..kggggGGGGGk... kwk.kkkkkkk.kwk. ..kggggGGGGGk...
  .kgkkGGGGGkkGk.. kwwkggggggGkwwk. .kgkkGGGGGkkGk..
  .kgGkkkGkkkGGk.. .kgkkgGGGGkkGk.. .kgGGkkGkkGGGk..
  kggGwwkGkwwwGHk. kggGkkkGkkkGGHk. kggGkGGGGGkGGHk.
  kgGGwwkGwwkwGHk. kgGGyykGyykyGHk. kgkGGGGGGGGGkHk.
  kgGGGGGGGGGGGHk. kgGGGGGGGGGGGHk. kgGkkkkkkkkkGHk.
  kgGGGkkkkkGGGHk. kgGkkkkkkkkkGHk. kgGkwwkwkwwkGHk.
  kGGGkwGGGwkGHHk. kGGkwwkwwkwkHHk. kGGGkkPPPkkGHHk.
  .kGGkGGGGGkHHk.. kGGkkkkkkkkkHHk. .kGGGkkkkkGHHk..
  ..kHHHHHHHHHk... .kHHHHHHHHHHHk.. ..kHHHHHHHHHk...
  .kPPPkkkkkPPPk.. kPPPPkkkkkPPPPk. .kPPPkkkkkPPPk..
  .kkkkk...kkkkk.. kkkkkk...kkkkkk. .kkkkk...kkkkk..
`);
