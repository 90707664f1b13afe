import { notify } from "../kit/toast.tsx";
import { droppedFiles } from "./drop.ts";

interface LaunchQueue {
  setConsumer(consumer: (launch: { readonly files: readonly FileSystemFileHandle[] }) => void): void;
}

/** The desktop opens the installed app at its packs, and the browser holds the files until they are asked for. */
export function takeLaunchedFiles(): void {
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(async ({ files }) => {
    if (files.length === 0) return;
    try {
      droppedFiles.value = await Promise.all(files.map((handle) => handle.getFile()));
    } catch {
      notify("That file could not be opened; choose it with Import a file.");
    }
  });
}
