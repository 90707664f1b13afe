import type { VNode } from "preact";
import { TextLimit } from "../kit/text-limit.tsx";

export const MAX_PACK_NAME_LENGTH = 60;

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): VNode {
  return (
    <div>
      <label class="choice">
        <span>Name</span>
        <input maxLength={MAX_PACK_NAME_LENGTH} value={name} onInput={(event) => onChange(event.currentTarget.value)} />
      </label>
      <TextLimit text={name} max={MAX_PACK_NAME_LENGTH} />
    </div>
  );
}
