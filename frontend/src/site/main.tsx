// The studio as a static site: Python runs in Web Workers, and projects stay in the browser.

import { render } from "preact";
import "../base.css";
import { Refusal } from "../connection";
import { type Backend, isSlow } from "../studio/backend";
import { Studio } from "../studio/Studio";
import { browserShelf } from "./browserShelf";
import { Python } from "./python";

const [slow, quick] = [new Python(), new Python()];

async function games() {
  const reply = await fetch(new URL("games.json", import.meta.url)).catch(() => null);
  if (!reply?.ok)
    throw new Refusal("The studio could not be downloaded. Check the connection, and load the page again.");
  return reply.json();
}

const request: Backend["request"] = (name, body = {}) => {
  if (name === "catalogue/list") return games();
  if (name === "catalogue/start") slow.start().then(() => quick.start());
  return (isSlow(name) ? slow : quick).request(name, body);
};

render(<Studio backend={{ request, shelf: browserShelf }} />, document.body);

// Only once Python is here, so that the two don't download the same files side by side.
// Without HTTPS there is no service worker, and the site works only while online.
slow.start().then(() => navigator.serviceWorker?.register("offline.js").catch(() => {}));
