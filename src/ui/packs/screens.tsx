/** The two screens that are loaded together. */

import type { VNode } from "preact";
import type { ScreenProps } from "../app-game.ts";
import { NOT_LOADED } from "../kit/later.tsx";
import { Message } from "../kit/page.tsx";
import { useFormat } from "../use-format.ts";
import { PacksScreen } from "./packs-screen.tsx";
import { LevelPicker } from "./picker.tsx";

const NO_FILES = <Message title="No such screen">This game has no level files.</Message>;

export const LevelsRoute = (props: ScreenProps): VNode =>
  props.app.rules.files ? <LevelPicker {...props} /> : NO_FILES;

export function PacksRoute({ app }: ScreenProps): VNode | null {
  const { value: format, error } = useFormat(app.rules);
  if (!app.rules.files) return NO_FILES;
  if (error) return <Message title="Not loaded">{NOT_LOADED}</Message>;
  return format ? <PacksScreen app={app} format={format} /> : null;
}
