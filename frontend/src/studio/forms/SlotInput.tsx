// The input for one value, by its type. What is typed shows at once, and is saved after a pause.

import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../connection";
import { ICONS } from "../../table/Icon";
import { capital } from "../../ui/util";
import type { Project } from "../project";
import type { Choices, Item, Slot, Value } from "./types";

const MS_BEFORE_SAVING = 700;
const COLOURS = "red orange yellow gold green cyan blue purple magenta pink brown white grey black".split(" ");
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;
const LARGEST_PICTURE = 2_000_000;
const UPLOAD = "\n";

interface Props {
  project: Project;
  slot: Slot;
  choices: Choices;
  /** The request that saves it. */
  request?: string;
  label?: string;
  isCompact?: boolean;
}

export function SlotInput({ project, slot, choices, request = "things/set", label = slot.label, isCompact }: Props) {
  const [shown, setShown] = useState(slot.value);
  const unsaved = useRef<{ timer?: ReturnType<typeof setTimeout>; save?: () => void; sent: number }>({
    sent: 0,
  }).current;
  const latest = useRef(slot);
  latest.current = slot;

  const flush = () => unsaved.save?.();
  const change = (value: Value, isTyped = false) => {
    setShown(value);
    clearTimeout(unsaved.timer);
    unsaved.save = async () => {
      clearTimeout(unsaved.timer);
      unsaved.save = undefined;
      if ([value].flat().some(Number.isNaN)) return;
      unsaved.sent += 1;
      const reply = await project.edit(request, { key: slot.key, value }, `Change ${slot.label}`, !!slot.choices);
      unsaved.sent -= 1;
      if (!reply) setShown(latest.current.value);
    };
    if (isTyped) unsaved.timer = setTimeout(flush, MS_BEFORE_SAVING);
    else flush();
  };
  const leave = () => {
    flush();
    if ([shown].flat().some(Number.isNaN)) setShown(slot.value);
  };

  useEffect(() => flush, []);
  useEffect(() => {
    if (unsaved.save || unsaved.sent) return;
    // A space that has just been typed is not saved, but the next word needs it.
    setShown((old) => (JSON.stringify(tidied(old)) === JSON.stringify(slot.value) ? old : slot.value));
  }, [slot]);

  const names = choices[slot.choices ?? ""] ?? [];
  const common = { project, slot, names, isCompact, onLeave: leave };
  if (!slot.isList) return <ItemInput {...common} label={label} value={shown as Item} onChange={change} />;

  const items = shown as Item[];
  const blank = { number: items.at(-1) ?? 0, truth: false }[slot.form as string] ?? "";
  return (
    <span class={`slot-list of-${slot.form}`}>
      {items.map((item, at) => (
        <span class="slot-item">
          {slot.form === "thing" ? (
            item
          ) : (
            <ItemInput
              {...common}
              isCompact
              label={`${label} ${at + 1}`}
              value={item}
              onChange={(value, isTyped) =>
                change(
                  items.map((old, n) => (n === at ? value : old)),
                  isTyped,
                )
              }
            />
          )}
          {!isCompact && (slot.form === "thing" || at === items.length - 1) && (
            <button
              type="button"
              aria-label={`Take ${slot.form === "thing" ? item : "the last"} out of ${label}`}
              onClick={() => change(items.filter((_, n) => n !== at))}
            >
              ×
            </button>
          )}
        </span>
      ))}
      {isCompact ? null : slot.form === "thing" ? (
        <select
          aria-label={`Add to ${label}`}
          value=""
          onChange={(event) => change([...items, event.currentTarget.value])}
        >
          <option value="">Add…</option>
          {names.map((name) => (
            <option>{name}</option>
          ))}
        </select>
      ) : (
        <button type="button" aria-label={`Add to ${label}`} onClick={() => change([...items, blank])}>
          +
        </button>
      )}
    </span>
  );
}

const tidied = (value: Value): Value =>
  Array.isArray(value)
    ? (value.map(tidied) as Item[])
    : typeof value === "string"
      ? value.trim().replace(/\s+/g, " ").replaceAll("’", "'")
      : value;

interface ItemProps {
  project: Project;
  slot: Slot;
  names: string[];
  label: string;
  value: Item;
  isCompact?: boolean;
  onChange: (value: Item, isTyped?: boolean) => void;
  onLeave: () => void;
}

function ItemInput({ project, slot, names, label, value, isCompact, onChange, onLeave }: ItemProps) {
  const typing = {
    "aria-label": label,
    onBlur: onLeave,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      onLeave();
    },
  };
  if (slot.form === "truth") {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={Boolean(value)}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (slot.form === "number") {
    return <NumberInput {...typing} value={value as number} onChange={(number) => onChange(number, true)} />;
  }
  if (slot.form === "text") {
    const text = { ...typing, value: String(value ?? "") };
    const onInput = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value, true);
    const isSymbol = slot.key[2] === "symbol";
    if (isCompact || isSymbol)
      return <input {...text} class={isSymbol || slot.isList ? "is-short" : ""} onInput={onInput} />;
    return <textarea {...text} rows={1 + Math.floor(text.value.length / 50)} onInput={onInput} />;
  }
  const pictures = Object.keys(project.files).filter((name) => PICTURE.test(name));
  const offered = slot.form === "thing" ? names : slot.form === "colour" ? COLOURS : [...pictures, ...ICONS];
  const choose = (chosen: string) => {
    if (chosen === UPLOAD) upload(project, onChange);
    else onChange(slot.form === "thing" ? chosen || null : chosen);
  };
  return (
    <select
      aria-label={label}
      value={String(value ?? "")}
      onChange={({ currentTarget: select }) => {
        const chosen = select.value;
        if (chosen === UPLOAD) select.value = String(value ?? "");
        choose(chosen);
      }}
    >
      {(slot.isOptional || slot.form !== "thing" || !value) && <option value="">None</option>}
      {slot.form === "image" && <option value={UPLOAD}>Add a picture…</option>}
      {[...new Set([...offered, ...(value ? [String(value)] : [])])].map((name) => (
        <option value={name}>
          {slot.form === "colour" || ICONS.includes(name)
            ? capital(name.replace("icon:", "").replaceAll("-", " "))
            : name}
        </option>
      ))}
    </select>
  );
}

interface NumberProps {
  value: number;
  /** Not a number, while what is typed is none. */
  onChange: (value: number) => void;
  "aria-label": string;
  onBlur?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

function NumberInput({ value, onChange, ...rest }: NumberProps) {
  return (
    <input
      {...rest}
      type="number"
      step={1}
      value={Number.isNaN(value) ? undefined : value}
      onInput={({ currentTarget: { valueAsNumber } }) =>
        onChange(Number.isInteger(valueAsNumber) ? valueAsNumber : Number.NaN)
      }
    />
  );
}

/** Asks for a picture, and adds it to the project under a name that no other file has. */
function upload(project: Project, onAdded: (name: string) => void) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".png,.jpg,.jpeg,.gif,.webp" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    if (!PICTURE.test(file.name) || file.size > LARGEST_PICTURE) {
      project.refuse(new Refusal("Choose a PNG, JPEG, GIF or WebP picture of at most 2 MB."));
      return;
    }
    const reader = new FileReader();
    reader.onload = () => {
      const plain = file.name
        .toLowerCase()
        .replace(/[^a-z0-9.]+/g, "-")
        .replace(/^[-.]+(?=.*\.)/, "");
      let name = `pictures/${plain.replace(/^[-.]*(?=\.)/, "picture")}`;
      for (let copy = 2; name in project.files; copy++) name = `pictures/${copy}-${plain}`;
      project.change({ [name]: String(reader.result).replace(/^[^,]*,/, "") }, "Add a picture");
      onAdded(name);
    };
    reader.readAsDataURL(file);
  };
  input.click();
}
