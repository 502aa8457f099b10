// A modal sheet. Esc, Close and a click outside all close it.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./ui.css";

interface Props {
  eyebrow?: string;
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ eyebrow, title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("input")?.select();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc does the same, through `cancel`.
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && event.detail < 2 && onClose()}
    >
      <header>
        <div>
          {eyebrow && <p class="eyebrow">{eyebrow}</p>}
          <h2 id={id}>{title}</h2>
        </div>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </header>
      <div class="content">{children}</div>
    </dialog>
  );
}
