// Lists what fits at one spot, the likeliest first, with a search.

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/util";
import { type Project, useAnswer } from "../project";
import { LongWait } from "../Waiting";
import { Phrase } from "./Phrase";
import type { Offer, Question } from "./types";

const PAGE = 16;
const MS_BEFORE_SEARCH = 180;

interface Props {
  project: Project;
  question: Question;
  onChoose: (offer: Offer) => void;
  onRemove?: () => void;
  onClose: () => void;
}

export function Picker({ project, question, onChoose, onRemove, onClose }: Props) {
  const { spot, node } = question;
  const start = question.query ?? node?.text ?? "";
  const [typed, setTyped] = useState(start);
  const [asked, setAsked] = useState({ query: start, count: PAGE });
  const [active, setActive] = useState(0);
  // Enter may come before the offers for what was typed.
  const [isEntered, setEntered] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const id = useId();
  const { value, refusal, isStale } = useAnswer<{ offers: Offer[]; hasMore: boolean }>(project, "sentences/offers", {
    spot,
    ...asked,
  });
  const offers = (!refusal && value?.offers) || [];
  const isWaiting = isStale || typed !== asked.query;

  useEffect(() => {
    if (typed === asked.query) return;
    const timer = setTimeout(() => setAsked({ query: typed, count: PAGE }), MS_BEFORE_SEARCH);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => {
    if (!isEntered || isWaiting) return;
    setEntered(false);
    const offer = offers[active];
    if (offer) onChoose(offer);
  }, [isEntered, isWaiting]);
  useEffect(() => {
    list.current?.children[active]?.scrollIntoView({ block: "nearest" });
  }, [active]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive(Math.max(0, Math.min(offers.length - 1, active + step)));
    else if (event.key === "Enter") setEntered(true);
    else return;
    event.preventDefault();
  }

  const hint = { text: "Type the words", number: "Type a number, or search" }[node?.type ?? ""];
  return (
    <Dialog eyebrow={question.eyebrow} title={question.title} onClose={onClose}>
      <div class="picker">
        <div class="controls">
          <input
            type="text"
            role="combobox"
            aria-label={hint ?? "Search"}
            aria-expanded="true"
            aria-controls={id}
            aria-activedescendant={offers[active] && `${id}-${active}`}
            placeholder={hint ?? "Search in your own words"}
            autocomplete="off"
            autofocus
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setActive(0);
            }}
            onKeyDown={onKeyDown}
          />
          {onRemove && (
            <button type="button" onClick={onRemove}>
              Remove this part
            </button>
          )}
        </div>
        <div ref={list} id={id} role="listbox" aria-label="What fits here" aria-busy={isWaiting} class="offers">
          {offers.map((offer, at) => (
            <button
              type="button"
              role="option"
              id={`${id}-${at}`}
              aria-selected={at === active}
              class={classes("offer", at === active && "is-active")}
              tabIndex={at === active ? 0 : -1}
              disabled={isWaiting}
              onClick={() => onChoose(offer)}
            >
              <span class="sentence">
                <Phrase node={offer.node} />
                {offer.opens && <span class="aside">…</span>}
              </span>
              {offer.reads && <span class="offer-reads">{offer.reads}</span>}
              {offer.about && <small>{offer.about}</small>}
            </button>
          ))}
        </div>
        <p class="aside" role="status">
          {isWaiting ? <span class="thinking">Looking</span> : (refusal?.message ?? remark(offers, question, typed))}
          {isWaiting && <LongWait>Each phrase is being tried in this place.</LongWait>}
        </p>
        {value?.hasMore && !isWaiting && (
          <button type="button" onClick={() => setAsked({ query: typed, count: asked.count * 2 })}>
            Show more
          </button>
        )}
      </div>
    </Dialog>
  );
}

function remark(offers: Offer[], { spot, node }: Question, typed: string) {
  if (node?.role === "text") return offers.length ? "" : "Type some words.";
  if (!offers.length) return typed ? "Nothing that fits here has those words. Try another word." : "Nothing fits here.";
  if (spot.mode === "gap") return "These also fit the lines that depend on this one.";
  return "Pick the nearest. You can then click any part of it to change that part.";
}
