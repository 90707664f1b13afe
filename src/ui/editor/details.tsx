import type { VNode } from "preact";
import { Dialog } from "../kit/dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { commandName } from "../kit/text.ts";
import type { Bench } from "./bench.ts";
import { NumberField, TextField } from "./fields.tsx";
import { KeyList, STEPS } from "./keys.tsx";

/** What belongs to a level as a whole. */
export function Details({ bench, onClose }: { bench: Bench; onClose(): void }): VNode {
  const { spec, draft, size } = bench;
  const { level } = draft;
  const { ruleSets } = draft.format;
  const { maxSide } = spec;
  return (
    <Dialog title="Details" wide class="sheet" onClose={onClose}>
      <TextField
        label="Name"
        value={level.name}
        max={spec.maxNameLength}
        onChange={(name) => draft.change({ ...draft.level, name }, "name")}
      />
      {ruleSets && (
        <Choice
          label="Rules"
          value={ruleSets.of(level)}
          options={ruleSets.names.map((name) => [name, commandName(name)])}
          onChange={(name) => draft.change(ruleSets.apply(level, name))}
        />
      )}
      {spec.Details && <spec.Details draft={draft} />}
      {maxSide &&
        (["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={commandName(side)}
            value={size[side]}
            max={maxSide}
            onChange={(length) => bench.resize({ ...size, [side]: length })}
          />
        ))}
      <div class="choice">
        <span>Shift</span>
        <div>
          {[...STEPS].map(([direction, step]) => (
            <button key={direction} type="button" aria-label={`Shift ${direction}`} onClick={() => bench.shift(step)}>
              {commandName(direction)}
            </button>
          ))}
        </div>
      </div>
      <div class="row">
        {spec.clearings.map(({ label, clear }) => (
          <button
            key={label}
            type="button"
            class="danger"
            onClick={() => {
              draft.change(clear(level));
              onClose();
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <KeyList />
    </Dialog>
  );
}
