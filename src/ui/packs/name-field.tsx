import type { VNode } from "preact";

export const MAX_PACK_NAME_LENGTH = 60;

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): VNode {
  return (
    <label class="choice">
      <span>Name</span>
      <input maxLength={MAX_PACK_NAME_LENGTH} value={name} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
