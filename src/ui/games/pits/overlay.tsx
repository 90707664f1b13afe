import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { pitsSounds } from "../../../audio/pits.ts";
import { cellAt, isInside, isPushable, PitsEvent } from "../../../components/pits.ts";
import type { Point } from "../../../engine/game.ts";
import { isPlaying } from "../../../engine/world.ts";
import { OBJECT_SPRITES } from "../../../render/pits/object-art.ts";
import type { Painter, Sprite } from "../../../render/scene.ts";
import { generate } from "../../../render/sprite-edits.ts";
import { pushTo, stepOrWalkTo, stepTowards } from "../../../systems/pits/planners.ts";
import { notify } from "../../kit/toast.tsx";
import { playSound } from "../../platform/sound.ts";
import { Grip, pointOf } from "./grip.ts";
import { steerChoice } from "./item-choice.ts";
import { isLooking, moveEye, type PitsProps, setLooking, steerEye } from "./look.ts";
import { Notices } from "./notices.tsx";

/** A finger that moves further is dragging, not tapping. */
const TAP_PIXELS = 12;
const REFUSAL_SECONDS = 0.6;

const marker = (ink: string): Sprite => generate(16, 16, (x, y) => `${ink}k`[Math.min(x, y, 15 - x, 15 - y)] ?? ".");
const [TARGET, REFUSED] = [marker("Y"), marker("r")];

interface Gesture {
  drag?: {
    readonly finger: number;
    readonly from: Point;
    readonly start: Point;
    to: Point;
    last: Point;
    isDrag: boolean;
  };
  refused?: { readonly tile: Point; readonly until: number };
}

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

function tileUnder(play: PitsProps, point: Point): Point {
  const { x, y } = play.lens.board?.tileAt(point) ?? { x: -1, y: -1 };
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The barrel or box that a drag from a tile would move. While looking, a drag moves the view instead. */
function loadAt(play: PitsProps, { x, y }: Point): number | undefined {
  const { world } = play.session.attempt;
  const object = world.components.Grid.object[cellAt(world, x, y)];
  return !isLooking(play) && isInside(world, x, y) && isPushable(object) ? object : undefined;
}

function drawMarks(painter: Painter, play: PitsProps, { drag, refused }: Gesture): void {
  const load = drag && loadAt(play, drag.from);
  if (load) {
    painter.opacity = 0.6;
    painter.sprite(OBJECT_SPRITES[load], drag.to.x, drag.to.y);
    painter.opacity = 1;
  }
  const target = load ? drag.to : play.lens.focus.value;
  if (target) painter.sprite(TARGET, target.x, target.y);
  if (refused && play.session.attempt.seconds < refused.until) painter.sprite(REFUSED, refused.tile.x, refused.tile.y);
}

/** Taps and drags on the board, Look, and what programs have to say. */
export function PitsOverlay(play: PitsProps): VNode {
  const { session, lens } = play;
  const { attempt } = session;
  const gesture = useMemo<Gesture>(() => ({}), [attempt]);
  const grip = useMemo(() => new Grip(lens), [lens]);
  useLayoutEffect(() => {
    lens.focus.value = undefined;
    lens.overlay = (painter) => drawMarks(painter, play, gesture);
    lens.intercept = (command) => steerChoice(play, command) || steerEye(play, command);
  }, [attempt]);

  /** The finger stops pointing at tiles, and moves the view from now on. */
  const takeHold = (): void => {
    if (gesture.drag) grip.add(gesture.drag.finger, gesture.drag.last);
    gesture.drag = undefined;
  };
  const onDown = (event: PointerEvent): void => {
    const [finger, start] = [event.pointerId, pointOf(event)];
    (event.target as Element).setPointerCapture(finger);
    takeHold();
    const from = tileUnder(play, start);
    if (grip.isHeld) grip.add(finger, start);
    else gesture.drag = { finger, from, to: from, start, last: start, isDrag: false };
  };
  const onMove = (event: PointerEvent): void => {
    const [{ drag }, at] = [gesture, pointOf(event)];
    if (drag?.finger === event.pointerId) {
      drag.isDrag ||= Math.hypot(at.x - drag.start.x, at.y - drag.start.y) > TAP_PIXELS;
      if (drag.isDrag && !isLooking(play) && !loadAt(play, drag.from)) takeHold();
      const [before, now] = [drag.last, at].map((point) => lens.board?.tileAt(point));
      if (before && now) moveEye(play, before.x - now.x, before.y - now.y);
      drag.last = at;
      drag.to = tileUnder(play, at);
    }
    grip.move(event.pointerId, at);
  };
  const onUp = (event: PointerEvent): void => {
    const { drag } = gesture;
    grip.remove(event.pointerId);
    if (drag?.finger !== event.pointerId) return;
    gesture.drag = undefined;
    const { from, to, isDrag } = drag;
    const load = loadAt(play, from);
    // A barrel that is put back where it was is a change of mind.
    if (!isPlaying(attempt.world) || (isDrag && (isLooking(play) || (load && isSame(from, to))))) return;
    // As in the manual, the left button takes one step and the right one walks. A finger has only the one.
    const plan = event.pointerType === "mouse" && event.button === 0 ? stepTowards : stepOrWalkTo;
    setLooking(play, false);
    const actions = isDrag ? pushTo(attempt.world, from, to) : plan(attempt.world, to);
    if (actions) {
      session.send({ type: "follow", source: "walk", moves: actions.map((action) => ({ action, ticks: 1 })) });
      return;
    }
    gesture.refused = { tile: to, until: attempt.seconds + REFUSAL_SECONDS };
    playSound(pitsSounds[PitsEvent.Refused]);
    if (load) notify(isDrag ? "No way found to push it there." : "Drag it to where it should go.");
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys do all that it does */}
      <div
        class="surface pits-surface"
        onWheel={grip.onWheel}
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={onUp}
        onPointerCancel={({ pointerId }) => {
          grip.remove(pointerId);
          gesture.drag = undefined;
        }}
        onContextMenu={(event) => event.preventDefault()}
      />
      <Notices key={attempt} {...play} />
    </>
  );
}
