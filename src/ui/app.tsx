import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Message } from "./kit/page.tsx";
import { Toast } from "./kit/toast.tsx";
import { updateOffer } from "./platform/install.ts";
import { useWhilePointerRests } from "./platform/pointer-rest.ts";
import { LaunchQuestion } from "./play/launch.tsx";
import { currentRoute } from "./router.ts";
import { isBusyRoute, Route } from "./routes.tsx";
import { settings, store } from "./saved.ts";

const TROUBLES = {
  full: "Not saving: this device's storage is full.",
  unavailable: "Not saving: the browser's storage is unavailable.",
};

function useTheme(): void {
  const { theme } = settings();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    const ground = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  }, [theme]);
}

export function App(): VNode {
  const trouble = useWhilePointerRests(store.trouble.value);
  useTheme();
  useLayoutEffect(() => document.getElementById("not-started")?.remove(), []);
  const [fault, clearFault] = useErrorBoundary((error) => console.error(error));
  const route = currentRoute();
  useLayoutEffect(() => clearFault, [route]);
  const offer = useWhilePointerRests(updateOffer.value);
  const update = isBusyRoute(route) ? undefined : offer;
  return (
    <>
      {trouble && (
        <p class="strip trouble" role="alert">
          {TROUBLES[trouble]}
        </p>
      )}
      {update && (
        <p class="strip update" role="status">
          A new version is ready.
          <button type="button" class="primary" onClick={update}>
            Update
          </button>
        </p>
      )}
      {fault ? (
        <Message title="Something went wrong">This screen could not be shown. What you have saved is safe.</Message>
      ) : (
        <Route route={route} />
      )}
      <LaunchQuestion />
      <Toast />
    </>
  );
}
