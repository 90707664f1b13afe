/** The screens of a game that has a level maker. */
import type { FunctionComponent } from "preact";
import type { ScreenProps } from "../app-game.ts";
import { Message } from "../kit/page.tsx";
import { DailyRoute } from "./day-route.tsx";
import { EndlessScreen } from "./endless-screen.tsx";

const ifMade =
  (Screen: FunctionComponent<ScreenProps>): FunctionComponent<ScreenProps> =>
  (props) =>
    props.app.views.createMaker ? (
      <Screen {...props} />
    ) : (
      <Message title="No such screen">This game has no level maker.</Message>
    );

export const Daily: FunctionComponent<ScreenProps> = ifMade(DailyRoute);
export const Endless: FunctionComponent<ScreenProps> = ifMade(EndlessScreen);
