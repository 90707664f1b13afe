import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PackPlan } from "../../library/merge-packs.ts";
import { RESTORED_NAMES, type RestorePlan } from "../../library/restore.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Switch } from "../kit/fields.tsx";
import { counted } from "../kit/text.ts";

type Lines = (string | false)[];

const some = (count: number, noun: string, rest = ""): string | false => count > 0 && counted(count, noun) + rest;

function additions({ packs, progress, unreadable }: RestorePlan): Lines {
  const ofPack = ({ name, isNew, added, outdated, overflowed }: PackPlan): Lines => [
    isNew ? `"${name}", with ${counted(added, "level")}` : some(added, "level", ` to "${name}"`),
    some(outdated, "older version", ` of levels that you have changed since, in "${RESTORED_NAMES.versions(name)}"`),
    some(overflowed, "level", ` for which "${name}" has no room, in "${RESTORED_NAMES.overflow(name)}"`),
  ];
  return [
    ...packs.flatMap(ofPack),
    some(progress.wins.length, "level", " won"),
    some(progress.runs.length, "best run", "; where yours is better, it stays the best"),
    some(progress.scores.length, "higher score"),
    some(progress.days.length, "day", " in the calendar"),
    some(progress.proofs.length, "proof"),
    some(progress.newGames.length, "game", " in progress"),
    some(unreadable, "record", " that this version cannot read, to be kept aside"),
  ];
}

const replacements = ({ packs, progress }: RestorePlan): Lines => [
  ...packs.map(({ name, replaced }) =>
    some(
      replaced,
      "level",
      ` in "${name}", by a later version; what you have goes to "${RESTORED_NAMES.versions(name)}"`,
    ),
  ),
  some(progress.laterGames.length, "game", " in progress, by a later save"),
];

const omissions = ({ packs, progress }: RestorePlan): Lines => [
  ...packs.map(
    ({ name, otherName }) => otherName !== undefined && `The name "${otherName}": that pack stays "${name}"`,
  ),
  some(progress.falseRuns, "best run", " whose moves do not win"),
];

function List({ heading, lines }: { heading: string; lines: Lines }): VNode | null {
  const shown = lines.filter(Boolean);
  if (shown.length === 0) return null;
  return (
    <section class="plan">
      <h3>{heading}</h3>
      <ul>
        {shown.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

interface PreviewProps {
  plan: RestorePlan;
  onRestore(withSettings: boolean): void;
  onClose(): void;
}

/** Says what restoring a backup would do, before anything is changed. */
export function RestorePreview({ plan, onRestore, onClose }: PreviewProps): VNode {
  const [withSettings, setWithSettings] = useState(true);
  return (
    <Dialog title={plan.changesNothing ? "Nothing to restore" : "Restore this?"} wide onClose={onClose}>
      {plan.changesNothing && <p>This backup has nothing to add to what is here.</p>}
      <List heading="Adds" lines={additions(plan)} />
      <List heading="Replaces" lines={replacements(plan)} />
      <List heading="Leaves out" lines={omissions(plan)} />
      {plan.settings > 0 && (
        <Switch
          label={`Replace ${counted(plan.settings, "setting")}`}
          value={withSettings}
          onChange={setWithSettings}
        />
      )}
      {!plan.changesNothing && (
        <div class="row">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="primary" onClick={() => onRestore(withSettings)}>
            Restore
          </button>
        </div>
      )}
    </Dialog>
  );
}
