import type { VNode } from "preact";
import { GEM_COUNT, ITEM_NAMES } from "../../../components/pits.ts";
import { ITEM_SPRITES } from "../../../render/pits/ground-art.ts";
import { activeItemsOf, inventoryOf } from "../../../systems/pits/readers.ts";
import { Picture } from "../../kit/picture.tsx";
import { commandName } from "../../kit/text.ts";
import { tooltip } from "../../play/control-names.ts";
import { paletteOf } from "../../saved.ts";
import { isLooking, type PitsProps } from "./look.ts";

/** Look, Wait, and the gems and keys that he has. */
export function ItemBar(play: PitsProps): VNode {
  const { app, session, tap } = play;
  const { world, movements } = session.attempt;
  movements.value;
  const active = activeItemsOf(world);
  const pressing = (command: string) =>
    ({
      title: tooltip(app, command),
      onClick: () => tap(command),
    }) as const;
  return (
    <div class="item-bar">
      <button type="button" aria-pressed={isLooking(play)} {...pressing("look")}>
        Look
      </button>
      <button type="button" {...pressing("wait")}>
        Wait
      </button>
      {inventoryOf(world).map(
        (count, item) =>
          (count > 0 || active[item]) && (
            <button
              key={item}
              type="button"
              aria-label={`${commandName(ITEM_NAMES[item])}: ${count}`}
              aria-pressed={item < GEM_COUNT ? active[item] : undefined}
              {...pressing(ITEM_NAMES[item])}
            >
              <Picture art={ITEM_SPRITES[item]} palette={paletteOf(app.look)} />
              <small>{count}</small>
            </button>
          ),
      )}
    </div>
  );
}
