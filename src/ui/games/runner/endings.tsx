import type { VNode } from "preact";
import type { RunnerLevel, RunnerWorld } from "../../../components/runner.ts";
import { SECOND_CAMPAIGN } from "../../../library/pack.ts";
import { pointsOf } from "../../../play/games/runner/tally.ts";
import { chapterOf } from "../../../render/runner/chapters.ts";
import { legendSprites as art } from "../../../render/runner/legend.ts";
import type { ChapterEndingProps, PlayProps } from "../../app-game.ts";
import { type Reading, Readings } from "../../kit/readings.tsx";
import { padScore } from "../../kit/text.ts";
import { Parade } from "../../screens/parade.tsx";

export function Tally({ session }: PlayProps<RunnerLevel, RunnerWorld>): VNode {
  const { world, start } = session.attempt;
  const { gold, guards, bonus } = pointsOf(world, start);
  const readings: Reading[] = [
    ["Gold", `+${gold}`],
    ["Guards", `+${guards}`],
    ["Bonus, and a man", `+${bonus}`],
    ["Score", padScore(world.components.Tally.score[0])],
  ];
  return <Readings class="tally" readings={readings} />;
}

/** For each chapter, a scene in the level legend and what happens next. */
const ENDINGS = [
  ["0#&$$", "The last cart rolls out, heavy with gold. Above the pit, ropes creak in the wind."],
  ["0-&$$", "You cut the last line behind you. The path climbs on, and your breath begins to show."],
  ["00@&$", "The vaults are bare, and the guards are thawing. The meltwater leads down to a drowned door."],
  ["$@&@$", "The idol has nothing left to weep over. Somewhere below, a great fire is drawing air."],
  ["0#H&$", "The crucibles run dry. You take the chimney, rung by rung, up into the clouds."],
  ["$$&$$", "The crown is yours, and there is nothing above you but stars."],
];

const MASTERS_ENDINGS = [
  [
    "#$&0#",
    "Half the walls were lies, and you have walked through them all. Daylight leaks in at the end of the seam.",
  ],
  [
    "$H&-$",
    "The last stepping stone rubs his head and watches you go. Beyond the trees, the river has stopped moving.",
  ],
  ["0@&@$", "You were never early and never late. Under the ice, a stair goes down to a door with no handle."],
  [
    "$$&$$",
    "The shrine is bare, and the guards take off their helmets as you pass. There is nothing left to teach you.",
  ],
];

export function ChapterEnding({ look, packId, levelIndex, medals }: ChapterEndingProps): VNode {
  const [scene, story] = (packId === SECOND_CAMPAIGN ? MASTERS_ENDINGS : ENDINGS)[chapterOf(levelIndex)];
  return (
    <>
      <Parade look={look} levelIndex={levelIndex} art={Array.from(scene, (symbol) => art[symbol])} />
      <small>
        {story} <b>Medals: {medals}.</b>
      </small>
    </>
  );
}
