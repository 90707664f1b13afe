import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm, Dialog } from "../kit/dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { commandName } from "../kit/text.ts";
import type { Bench } from "./bench.ts";
import { NumberField, TextField } from "./fields.tsx";
import { KeyList, STEPS } from "./keys.tsx";
import type { EditorSpec } from "./spec.ts";

/** What belongs to a level as a whole. */
export function Details({ bench, onClose }: { bench: Bench; onClose(): void }): VNode {
  const { spec, draft, size } = bench;
  const { level } = draft;
  const { ruleSets } = draft.format;
  const [clearing, setClearing] = useState<EditorSpec["clearings"][number]>();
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
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={commandName(side)}
          value={size[side]}
          min={spec.minSize?.[side]}
          max={spec.maxSize[side]}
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
        {spec.clearings.map((one) => (
          <button key={one.label} type="button" class="danger" onClick={() => setClearing(one)}>
            {one.label}
          </button>
        ))}
      </div>
      {clearing && (
        <Confirm
          title={`${clearing.label}?`}
          verb="Clear"
          onConfirm={() => {
            draft.change(clearing.clear(level));
            onClose();
          }}
          onClose={() => setClearing(undefined)}
        >
          Undo brings it back, but only until the app is closed.
        </Confirm>
      )}
      <KeyList />
    </Dialog>
  );
}
