/** The set pieces that levels are composed from. */

export type Motif = "cellar" | "vault" | "keep" | "rope" | "corridor" | "drop" | "false-floor" | "bridge";

/**
 * A drawing in the level legend, where `,` is air that ladders may use and a space is left alone. Its first line marks
 * with `~` the columns that stretch. The next is headroom, and the one after that lies in a storey's floor. A row that
 * ends in `~` is doubled in a tall storey.
 */
export type Stencil = string;

export const STENCILS: Readonly<Record<Motif, readonly Stencil[]>> = {
  // Gold under one layer of brick.
  cellar: [
    `
| ~ ~
|,...,
|@###@
|@...@~
|@.$.@
|@###@
| ,,,`,
    `
|   ~
|,.....,
|#######
|#$...$#
|#######
| ,,,,,`,
    `
|    ~
|,.......,
|@#######@
|@@.....@@~
| @$...$@
| @#####@
|  ,,,,,`,
    `
|   ~
|,......,
|@#####@@
|@......@~
|@$..$..@
|@@@@@@.@
|      .`,
    `
|   ~ ~
|,.......,
|####@####
|#...@...#~
|#.$.@.$.#
|####@####
| ,,,,,,,`,
    `
|   ~ ~
|,.......,
|#########
|##$...$##
| #######
|  #.$.#
|  #####
|   ,,,`,
    `
|   ~ ~
| ,.....,
| @@###@@
|@@.....@@~
|@.$...$.@
|@@#####@@
|  ,,,,,`,
  ],
  // Gold under two layers: he digs two bricks, to have room to dig the third.
  vault: [
    `
|  ~
|,...,
|#####
|#####
|#$.$#
|#####
| ,,,`,
    `
| ~
|,....,
|@####@
|@####@
|@.$$.@
|@@@@.@
|    .`,
    `
|    ~
|,.......,
|#########
|#########
| #$...$#
| #######
|  ,,,,,`,
    `
|   ~
|,.....,
|@#####@
|@#####@
|@$...$@
|@@###@@
|  ,,,`,
    `
|   ~
|,......,
|@######@
|@######@
|@$..$..@
|@@@@@@.@
|      .`,
    `
|  ~   ~
|,.......,
|@@@###@@@
|@@@###@@@
|@$..$..$@
|@#######@
| ,,,,,,,`,
    `
|    ~
|,.......,
|@#######@
|@@#####@@
| @.....@~
| @.$.$.@
| @@###@@
|   ,,,`,
  ],
  // Three layers, or two vaults in one.
  keep: [
    `
|   ~
|,.....,
|#######
|#######
| #####
| #$.$#
| #####
|  ,,,`,
    `
|    ~
|,.......,
|@#######@
|@@#####@@
| @#####@
| @$...$@
| @@###@@
|   ,,,`,
    `
|    ~
|,.......,
|#########
|#$.....$#
|#########
| #######
| #$...$#
| #######
|  ,,,,,`,
    `
|   ~ ~
|,.......,
|@#######@
|@###@###@
|@$..@..$@
|@###@###@
| ,,,,,,,`,
    `
|   ~
|,......,
|@######@
|@######@
|@######@
|@$..$..@
|@@@@@@.@
|      .`,
    `
|   ~
|,.....,
|@#####@
|@#####@
|@$...$@
|@#####@
|@#####@
|@.$.$.@
|@@###@@
|  ,,,`,
  ],
  // Gold that is only got by way of a rope.
  rope: [
    `
|     ~
|,,-------,,
|##.......##
|  ..$.$..
|  ..###..
|   ,,,,,`,
    `
|   ~ ~
|,,-----,,
|##.....##
|  ..$..
|   ...`,
    `
|    ~
|,,-----,,
|##.$.$.##
|  .....`,
    `
|   ~   ~
|,,---.$.---,,
|##...###...##
|    ..#..
|     ,,,`,
    `
|   ~
|,,----.$.
|##....###
|      ...`,
    `
|   ~
|,,-----..
|##..........
|    ..---.$.
|     ....###
|         ,,,`,
  ],
  // A tunnel with a guard in it, and no room to pass him.
  corridor: [
    `
|   ~ ~
| ,,,,,,,
| ####### ~
| @@@@@@@
|,.$.0.$.,
|#########
| #######`,
    `
|    ~ ~
| ,,,,,,,,,
| @#######@~
| @@@@@@@@@
|,.$..0..$.,
|###########
| @@@@@@@@@`,
  ],
  // Gold that is taken on the way down, with no way back up.
  drop: [
    `
|
|,,.,,
|#@.@#
| @$@ ~
| @.@
|  .`,
    `
|   ~
|,,.,,,,,
|#@.@@@@#
| @.....@~
| @..$$.@
| @@@@@.@
|      .`,
    `
|  ~   ~
|,,,...,,,
|###...###
| ##...## ~
|  #$.$#
|   ...`,
    `
|
|,,,...
|###.....
|  #.$....
|  ####.$..
|     ####.
|         .`,
  ],
  // The one brick in a stone floor, with gold in plain sight beneath it.
  "false-floor": [
    `
|   ~
|,...,,,,
|@@X@@@@@
|@......@~
|@$..$..@
|@@@@@@.@
|      .`,
    `
|
|,,...,,
|@@@X@@@
| @@$@@ ~
|  @.@
|   .`,
    `
|  ~   ~
|,,,...,,,
|@@@@X@@@@
|@.......@~
|@$.....$@
|@@#####@@
|  ,,,,,`,
  ],
  // A blind alley. A guard follows him in, and the way out is over that guard's head.
  bridge: [
    `
|    ~
|,,,,,,,,,
|@########~
|@@@@@@@@
|@$.......,
|@#########
|@@@@@@@@@`,
    `
|    ~
|,,,,,,,,,,
|##########~
|#@@@@@@@@@
|#@$.......,
|###########
| #########`,
  ],
};

/** A stencil's rows, all as long, with its stretching columns drawn `stretch` more times. */
export function draw(stencil: Stencil, stretch: number, isTall: boolean): string[] {
  const [ruler, ...lines] = stencil.split("\n|").slice(1);
  const width = Math.max(...lines.map((line) => line.replace("~", "").length));
  return lines.flatMap((line) => {
    const symbols = [...line.replace("~", "").padEnd(width)];
    const row = symbols.map((symbol, x) => symbol.repeat(ruler[x] === "~" ? 1 + stretch : 1)).join("");
    return isTall && line.endsWith("~") ? [row, row] : [row];
  });
}
