import type { VNode } from "preact";
import type { ScreenProps } from "../app-game.ts";
import { Page } from "../kit/page.tsx";
import { DataSettings } from "./data-settings.tsx";
import { PlaySettings } from "./settings.tsx";

export function SettingsScreen({ app }: ScreenProps): VNode {
  return (
    <Page title="Settings" back={`/${app.id}`}>
      <PlaySettings app={app} />
      <DataSettings />
    </Page>
  );
}
