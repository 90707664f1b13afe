import type { ComponentChildren, VNode } from "preact";
import { returnTo } from "../router.ts";
import { IconButton } from "./icon.tsx";
import { BACK } from "./icons.ts";

interface PageProps {
  title: string;
  /** A path, or what to do. Escape and a gamepad's B go back too. */
  back: string | (() => void);
  /** Buttons at the right of the heading. */
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A screen with a heading and a way back, over a body that scrolls. */
export function Page({ title, back, tools, class: more = "", children }: PageProps): VNode {
  return (
    <main class={`page ${more}`}>
      <header>
        <IconButton
          art={BACK}
          label="Back"
          data-back
          onClick={typeof back === "string" ? () => returnTo(back) : back}
        />
        <h1>{title}</h1>
        {tools}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a body with only text in it must still scroll by keyboard */}
      <div class="page-body" tabIndex={0}>
        {children}
      </div>
    </main>
  );
}

export function Message({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <Page title={title} back="/">
      <p role="alert">{children}</p>
      <a class="button primary" href="#/">
        Go to the title screen
      </a>
    </Page>
  );
}
