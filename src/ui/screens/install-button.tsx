import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { install, installOffer } from "../platform/install.ts";

export function InstallButton(): VNode | null {
  const [explaining, setExplaining] = useState(false);
  const offer = installOffer();
  if (!offer) return null;
  return (
    <>
      <button type="button" onClick={offer === "prompt" ? install : () => setExplaining(true)}>
        Install
      </button>
      {explaining && (
        <Dialog title="Install" wide onClose={() => setExplaining(false)}>
          <p>
            Tap the browser's Share button, then "Add to Home Screen". The game then opens full screen, and offline.
          </p>
          <p class="dim">
            The installed game has storage of its own. To bring your progress, use Back up and Restore in Settings.
          </p>
        </Dialog>
      )}
    </>
  );
}
