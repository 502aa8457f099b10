// One card, piece or space, with all that this seat may know of it.

import { pile, readable } from "./cards.js";
import { html } from "./dom.js";
import { figureList } from "./figures.js";
import { drop } from "./ground.js";
import { Scene, pictureOf } from "./scene.js";
import { ask, page } from "./server.js";
import { openSheet } from "./sheet.js";

export async function lookAt(key) {
  const reply = await ask("look", { thing: key });
  if (!reply) return;
  const { thing, more, piles, here } = reply;
  const scene = new Scene({ things: [...page.table.things, ...reply.things], seats: page.table.seats });
  const held = here.length ? [{ key, name: "here", things: here }, ...piles] : piles;
  openSheet(
    [thing.kind, thing.place].filter(Boolean).join(" · "),
    thing.key,
    thing.image && html("img.portrait", { src: pictureOf(thing), alt: "", onerror: drop }),
    thing.text && html("p.prose", readable(thing.text)),
    figureList(scene, thing.figures, key, page.mode === "arranging"),
    more.length > 0 && html("section.more", html("h3", "More"), figureList(scene, more, key)),
    held.length > 0 && html("div.held", held.map((each) => pile(scene, each))),
  );
}
