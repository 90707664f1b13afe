import type { VNode } from "preact";
import { GEM_COUNT, ITEM_NAMES } from "../../../components/pits.ts";
import { ITEM_SPRITES } from "../../../render/pits/ground-art.ts";
import { activeItemsOf, inventoryOf } from "../../../systems/pits/readers.ts";
import { Picture } from "../../kit/picture.tsx";
import { commandName } from "../../kit/text.ts";
import { deviceInUse } from "../../platform/device-in-use.ts";
import { controlName, tooltip } from "../../play/control-names.ts";
import { paletteOf } from "../../saved.ts";
import { chosenItem, itemsAtHand } from "./item-choice.ts";
import { isLooking, type PitsProps } from "./look.ts";

/** Look, Wait, and the gems and keys that he has. */
export function ItemBar(play: PitsProps): VNode {
  const { app, session, tap } = play;
  const { world, movements } = session.attempt;
  movements.value;
  const active = activeItemsOf(world);
  const counts = inventoryOf(world);
  const chosen = deviceInUse.value === "gamepad" ? chosenItem(world) : undefined;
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
      {itemsAtHand(world).map((item) => (
        <button
          key={item}
          type="button"
          aria-label={`${commandName(ITEM_NAMES[item])}: ${counts[item]}`}
          aria-pressed={item < GEM_COUNT ? active[item] : undefined}
          aria-current={item === chosen}
          {...pressing(ITEM_NAMES[item])}
        >
          <Picture art={ITEM_SPRITES[item]} palette={paletteOf(app.look)} />
          <small>{counts[item]}</small>
        </button>
      ))}
      {chosen !== undefined && (
        <p class="dim">
          {controlName(app, "next-item")} picks, <span>{controlName(app, "use-item")} uses</span>
        </p>
      )}
    </div>
  );
}
