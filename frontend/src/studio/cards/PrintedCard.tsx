// A thing's card as `print` lays it out. The last picture stays while the rules have a mistake.

import { classes, letters } from "../../ui/util";
import { type Project, useAnswer } from "../project";

type Block =
  | { sort: "Text"; words: string; label: string; depth: number; style: string }
  | { sort: "Figures"; figures: { label: string; value: string }[] }
  | { sort: "Row"; cells: string[]; heading: boolean; lead: number }
  | { sort: "Drawing"; svg: string; width: number };

interface Face {
  title: string;
  subtitle: string;
  symbol: string;
  /** A data URL. */
  image: string;
  colour: string;
  source: string;
  provenance: string;
  titleSize: number;
  size: number;
  art: number;
  part: string;
  blocks: Block[];
}

export function PrintedCard({ project, name }: { project: Project; name: string }) {
  const { value, refusal, isStale } = useAnswer<{ faces: Face[] }>(project, "cards/picture", { name });
  return (
    <figure class="printed" aria-label="The printed card" aria-busy={isStale}>
      {value?.faces.map((face) => <Card face={face} />) ?? <div class="printed-card" />}
      <figcaption class={classes("aside", isStale && "thinking")}>
        {isStale ? "Drawing" : refusal ? "It is drawn again once the mistakes are mended." : "As it will be printed"}
      </figcaption>
    </figure>
  );
}

function Card({ face }: { face: Face }) {
  return (
    <article class="printed-card" style={{ "--colour": face.colour, fontSize: `${face.size}pt` }}>
      <header>
        <b style={{ fontSize: `${face.titleSize}pt` }}>{face.title}</b>
        <p>{face.subtitle}</p>
      </header>
      {face.art > 0 && (
        <div class="printed-art" style={{ height: `${face.art - 2}mm` }}>
          {face.image ? <img src={face.image} alt="" /> : letters(face.symbol).slice(0, 3)}
        </div>
      )}
      <div class="printed-body">{face.blocks.map(blockOf)}</div>
      <footer>
        <span>{face.source}</span>
        <b>{face.part}</b>
        {face.provenance}
      </footer>
    </article>
  );
}

function blockOf(block: Block) {
  switch (block.sort) {
    case "Text":
      return (
        <p class={`printed-${block.style}`} style={{ marginLeft: `${0.8 * Math.min(block.depth, 4)}em` }}>
          {block.label && <b>{block.words ? `${block.label}: ` : block.label}</b>}
          {block.words}
        </p>
      );
    case "Figures":
      return (
        <div class="printed-figures">
          {block.figures.map(({ label, value }) => (
            <div>
              <b>{value}</b> {label}
            </div>
          ))}
        </div>
      );
    case "Row":
      return (
        <div class={classes("printed-row", block.heading && "is-heading")}>
          {block.cells.map((cell, at) => (
            <span style={{ flex: at ? 1 : block.lead }}>{cell}</span>
          ))}
        </div>
      );
    case "Drawing":
      return (
        <img
          alt="A diagram"
          style={{ width: `${block.width}mm` }}
          src={`data:image/svg+xml,${encodeURIComponent(block.svg)}`}
        />
      );
  }
}
