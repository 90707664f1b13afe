import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Settings } from "../../storage/settings.ts";
import type { AppGame } from "../app-game.ts";
import { Choice, Slider, Switch } from "../kit/fields.tsx";
import { canVibrate, setFullScreen } from "../platform/device.ts";
import { isMusicMuted } from "../platform/sound.ts";
import { changeSettings, optionKey, optionOf, settings } from "../saved.ts";
import { KeySettings } from "./key-settings.tsx";

function field<Name extends keyof Settings>(
  name: Name,
): { value: Settings[Name]; onChange(value: Settings[Name]): void } {
  return { value: settings()[name], onChange: (value) => changeSettings({ [name]: value }) };
}

function FullScreenSwitch(): VNode {
  const [on, setOn] = useState(Boolean(document.fullscreenElement));
  // Escape and the system's own gestures end full screen too.
  useLayoutEffect(() => {
    const follow = (): void => setOn(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return <Switch label="Full screen" value={on} onChange={setFullScreen} />;
}

/** These mean nothing to a game that takes turns. */
function PaceSettings(): VNode {
  return (
    <>
      {" "}
      <Choice
        label="Speed"
        options={[
          [0.5, "Half"],
          [0.75, "Slower"],
          [1, "Full"],
        ]}
        {...field("speed")}
      />
      <p class="dim">A slowed run is marked as assisted, and sets no bests.</p>
      <Choice
        label="Moving"
        options={[
          [false, "Hold to move"],
          [true, "Keep moving"],
        ]}
        {...field("keepMoving")}
      />
      {settings().keepMoving && <p class="dim">Press the same direction again to stop.</p>}
    </>
  );
}

/** The settings that can be changed in the middle of a game. */
export function PlaySettings({ app }: { app: AppGame }): VNode {
  const isTimed = app.rules.game.ticksPerSecond > 0;
  const setOption = (name: string, on: boolean): void =>
    changeSettings(({ options }) => ({ options: { ...options, [optionKey(app.id, name)]: on } }));
  return (
    <>
      <section>
        <h2 class="section">Sight and sound</h2>
        <Choice
          label="Theme"
          options={[
            ["colour", "Colour"],
            ["lcd", "LCD"],
            ["contrast", "Contrast"],
          ]}
          {...field("theme")}
        />
        {app.look.loadOverview && <Switch label="Always show the whole level" {...field("wholeLevel")} />}
        <Switch label="Sound" {...field("sound")} />
        {app.look.tune && <Switch label="Music" {...field("music")} />}
        {app.look.tune && settings().music && isMusicMuted(app.input) && (
          <p class="dim">Music plays only while Sound is on.</p>
        )}
        <Slider label="Volume" {...field("volume")} />
        {document.fullscreenEnabled && <FullScreenSwitch />}
      </section>
      {(isTimed || app.rules.aid || app.views.options) && (
        <section>
          <h2 class="section">Play</h2>
          {isTimed && <PaceSettings />}
          {app.rules.createSteering && <Switch label="Forgiving turns" {...field("forgiving")} />}
          {app.rules.aid && <Switch label="Say when a position is lost" {...field("warnsOfLoss")} />}
          {app.views.options?.map(({ name, label }) => (
            <Switch key={name} label={label} value={optionOf(app.id, name)} onChange={(on) => setOption(name, on)} />
          ))}
        </section>
      )}
      <section>
        <h2 class="section">Touch keypad</h2>
        <Choice
          label="Show"
          options={[
            ["auto", "Auto"],
            ["on", "Always"],
            ["off", "Never"],
          ]}
          {...field("keypad")}
        />
        <Choice
          label="Size"
          options={[
            ["small", "Small"],
            ["medium", "Medium"],
            ["large", "Large"],
          ]}
          {...field("keypadSize")}
        />
        <Switch label="Directions on the right" {...field("leftHanded")} />
        {canVibrate && <Switch label="Vibration" {...field("haptics")} />}
      </section>
      <KeySettings app={app} />
    </>
  );
}
