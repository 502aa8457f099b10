// Hides the table while one screen passes from one person to the next.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Send } from "../connection";
import type { Page } from "../page";
import "./lobby.css";

export function Curtain({ page, send }: { page: Page; send: Send }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: a second Enter on "Hand over" would show the next hand to the last player.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <section id="curtain">
      <h2 ref={heading} tabIndex={-1}>
        Only {page.viewer} should look now
      </h2>
      <button type="button" class="primary" onClick={({ detail }) => detail < 2 && send("look-now")}>
        I am {page.viewer}: show the table
      </button>
    </section>
  );
}
