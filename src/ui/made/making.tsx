import type { VNode } from "preact";
import type { Job } from "../../play/made/workshop.ts";
import { useLoaded } from "../kit/loaded.ts";

/** For a button that has been pressed before its level is made. */
export const STARTING = "Starting…";

/** How a level is getting on. It shows nothing once the level has been made. */
export function Making({ job, what }: { job: Job; what: string }): VNode | null {
  const { value, error } = useLoaded(job, () => job.made);
  if (value) return null;
  return error ? (
    <p class="danger" role="alert">
      The level could not be made. Nothing is lost: go online and reload.
    </p>
  ) : (
    <label class="making dim">
      <small>Making {what}, and proving it fair…</small>
      <progress value={job.progress.value} />
    </label>
  );
}
