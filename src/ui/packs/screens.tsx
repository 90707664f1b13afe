/** The two screens that are loaded together. */
import type { VNode } from "preact";
import type { ScreenProps } from "../app-game.ts";
import { Message } from "../kit/page.tsx";
import { PacksScreen } from "./packs-screen.tsx";
import { LevelPicker } from "./picker.tsx";

const NO_FILES = <Message title="No such screen">This game has no level files.</Message>;

export const LevelsRoute = (props: ScreenProps): VNode =>
  props.app.rules.files ? <LevelPicker {...props} /> : NO_FILES;

export const PacksRoute = ({ app }: ScreenProps): VNode =>
  app.rules.files ? <PacksScreen app={app} format={app.rules.files.format} /> : NO_FILES;
