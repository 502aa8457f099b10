// The service worker. It keeps one version of the site whole, and a newer takes over once every tab has closed.
// `rulewright site` writes APP and FILES above this.

const PREFIX = `rulewright ${registration.scope} `;
const CACHE = PREFIX + APP;
const INDEX = new URL("index.html", registration.scope).href;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // Some servers redirect `index.html` to its folder, and a redirected reply can't answer a navigation.
  const page = await fetch(INDEX, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(APP)) throw new Error("The site has changed again.");
  await cache.put(INDEX, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function reply(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === registration.scope ? INDEX : address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(reply(event.request)));
