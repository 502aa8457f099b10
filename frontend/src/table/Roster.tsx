// All that lies around the map: the objective, tracks, each piece's figures, and the game's own piles.

import type { Page, Thing } from "../page";
import { groupBy, present } from "../ui/util";
import { Pile } from "./Cards";
import { edgeKey } from "./Edges";
import { Figures, figureItems, Marker } from "./Figures";
import { mapKey } from "./Ground";
import { standsFor } from "./marks";
import { isAStack, Stack } from "./Stack";
import { CardsOnShow, isInStatus, proseOf } from "./Status";
import { isBlank, isFigure, numbersOf, type Scene } from "./scene";

const MOST_FIGURES = 24;

interface Props {
  scene: Scene;
  page: Page;
}

/** A game with no board has its things in the middle, and the viewer's own cards at the near edge. */
export function OpenTable({ scene, page }: Props) {
  const own = scene.pilesOf(null).filter((each) => each.things.length);
  const others = scene.piles.filter((each) => each.owner && !scene.seats.includes(each.owner) && each.things.length);
  const seats = seatsOf(scene);
  const viewer = seats.find((seat) => seat.key === page.viewer && scene.pilesOf(seat.key).length);
  const hand = viewer ? undefined : own.find((each) => each.name.toLowerCase() === "hand");
  const place = (seat: Thing) => (
    <section class="place" key={seat.key}>
      <Entry scene={scene} page={page} things={[seat]} />
      {scene.pilesOf(seat.key).map((pile) => (
        <Pile key={pile.key} scene={scene} pile={pile} />
      ))}
    </section>
  );
  return (
    <div id="open-table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll. */}
      <div class="far" tabIndex={0}>
        <div class="row">
          {tracksOf(scene, page).map(({ thing, items }) => (
            <section class="tracks">
              {thing && <h3>{thing.name}</h3>}
              <span class="figures">{items}</span>
            </section>
          ))}
        </div>
        <div class="row">{seats.filter((seat) => seat !== viewer).map(place)}</div>
        <div class="row">
          {[...own.reverse(), ...others]
            .filter((pile) => pile !== hand)
            .map((pile) =>
              !pile.owner && isAStack(scene, pile) ? (
                <Stack key={pile.key} scene={scene} pile={pile} />
              ) : (
                <Pile key={pile.key} scene={scene} pile={pile} title={pile.owner ? pile.key : undefined} />
              ),
            )}
        </div>
      </div>
      {(viewer || hand) && (
        <div class="near">{viewer ? place(viewer) : hand && <Pile scene={scene} pile={hand} />}</div>
      )}
    </div>
  );
}

export function Side({ scene, page, holder }: Props & { holder?: string }) {
  const tracks = tracksOf(scene, page);
  const onMap = scene.things.filter((thing) => scene.isOnMap(thing.key));
  const isCrowded = onMap.flatMap((thing) => thing.figures).length > MOST_FIGURES && page.mode !== "arranging";
  const listed = onMap.filter(
    (thing) => isFigure(thing) || thing.figures.some((each) => !isBlank(each) && typeof each.value !== "number"),
  );
  const entries = (things: Thing[]) =>
    groupBy(things, (thing) => JSON.stringify([thing.name, thing.figures, thing.controller])).map((alike) => (
      <Entry
        key={alike[0].key}
        scene={scene}
        page={page}
        things={alike}
        isBrief={isCrowded && alike[0].key !== holder && Boolean(alike[0].controller)}
      />
    ));
  const tokens = groupBy(
    onMap.filter((thing) => !listed.includes(thing)),
    (thing) => thing.name,
  ).map((same) => (
    <li key={same[0].key}>
      <button type="button" class="quiet token" {...standsFor(same.map((each) => each.key))}>
        <Marker scene={scene} thing={same[0]} />
        {same[0].name}
      </button>
    </li>
  ));
  const key = [...tokens, ...mapKey(scene), ...edgeKey(scene)];
  const story = proseOf(scene).length > 0 && scene.thing(scene.scenario)?.text;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll.
    <section id="side" aria-label="Pieces and tracks" tabIndex={0}>
      {tracks.length > 0 && (
        <section class="tracks">
          <span class="figures">{tracks.map(({ items }) => items)}</span>
        </section>
      )}
      <div class="roster">{entries([...seatsOf(scene), ...listed.filter((thing) => thing.controller)])}</div>
      <div class="roster">{entries(listed.filter((thing) => !thing.controller))}</div>
      <CardsOnShow scene={scene} />
      {scene.pilesOf(null).map((pile) => pile.things.length > 0 && <Pile key={pile.key} scene={scene} pile={pile} />)}
      {key.length > 0 && (
        <section>
          <h3>On the map</h3>
          <ul class="key">{key}</ul>
        </section>
      )}
      {story && (
        <section>
          <h3>The story</h3>
          <p class="prose">{story}</p>
        </section>
      )}
    </section>
  );
}

// The game's own figures, and those of whatever is in play but nowhere.
function tracksOf(scene: Scene, page: Page) {
  const [prose, withBlanks] = [proseOf(scene), page.mode === "arranging"];
  const atWork = scene.things.filter((thing) => thing.inPlay && !thing.place && thing.kind !== "Player");
  const tracks = [undefined, ...atWork].map((thing) => {
    const figures = (thing ?? scene).figures.filter(
      (each) => !prose.includes(each) && (thing || !isInStatus(scene, each)),
    );
    return { thing, items: figureItems({ scene, figures, owner: thing?.key ?? "", withBlanks }) };
  });
  return tracks.filter(({ items }) => items.length);
}

// Those that have anything to show.
function seatsOf(scene: Scene) {
  const claims = (seat: Thing) => [...scene.squares.values()].some((square) => square.controller === seat.key);
  const hasPieces = (seat: Thing) => scene.things.some((thing) => thing.controller === seat.key && thing !== seat);
  return present(scene.seats.map((key) => scene.thing(key))).filter(
    (seat) =>
      seat.figures.length ||
      scene.pilesOf(seat.key).length ||
      claims(seat) ||
      (scene.seats.length > 1 && !hasPieces(seat)),
  );
}

// A brief entry, for another player's piece, has the first number, the first list and any flags.
function Entry({ scene, page, things, isBrief }: Props & { things: Thing[]; isBrief?: boolean }) {
  const [first] = things;
  const leading = [numbersOf(first)[0], first.figures.find(({ value }) => Array.isArray(value))];
  const figures = first.figures.filter((figure) => !isBrief || figure.value === true || leading.includes(figure));
  const bot = page.seating?.[scene.seats.indexOf(first.controller ?? "")];
  const whose = bot ? `${bot} bot` : first.kind !== "Player" && scene.seats.length > 1 && first.controller;
  const copy = things.length > 1 ? `×${things.length}` : scene.isOnMap(first.key) && scene.numberOf(first);
  const lead = figures.at(0);
  const shared = { scene, owner: first.key, withBlanks: page.mode === "arranging" };
  return (
    <div class="entry">
      <button type="button" class="quiet who" {...standsFor(things.map((thing) => thing.key))}>
        <Marker scene={scene} thing={first} />
        <b>
          {first.name}
          {copy && ` ${copy}`}
        </b>
        {whose && <small>{whose}</small>}
      </button>
      <Figures {...shared} figures={figures.slice(0, 1)} />
      {lead?.outOf && (
        <span class="meter" style={{ ...scene.paint(first), "--full": Number(lead.value) / lead.outOf }} />
      )}
      <Figures {...shared} figures={figures.slice(1)} />
    </div>
  );
}
