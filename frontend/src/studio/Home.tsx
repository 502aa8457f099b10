// The first screen: the user's projects, and the games to play or to make something for.

import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../connection";
import { Dialog } from "../ui/Dialog";
import type { Backend, Entry, Game } from "./backend";
import "./home.css";
import { NewProject } from "./NewProject";
import { downloadPack, zipInFile } from "./packFile";
import { asRefusal } from "./project";
import { playAddress, projectAddress } from "./routes";
import { useLoaded } from "./useLoaded";
import { when } from "./VersionsDialog";

interface Props {
  backend: Backend;
  games: Game[];
  onOpen: (name: string, zip: string) => void;
}

export function Home({ backend, games, onOpen }: Props) {
  const { shelf } = backend;
  const [making, setMaking] = useState<Game>();
  const [doomed, setDoomed] = useState<Entry>();
  const [removed, setRemoved] = useState<Entry>();
  const [refusal, setRefusal] = useState<Refusal>();
  const projects = useLoaded(() => shelf.list(), [removed]);
  useEffect(() => {
    document.title = "Rulewright studio";
  }, []);

  const attempt = (work: () => Promise<unknown>) => work().catch((error) => setRefusal(asRefusal(error)));
  const save = (entry: Entry) =>
    attempt(async () => downloadPack(entry.folder, (await shelf.read(entry.id)).files ?? {}));
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) attempt(async () => onOpen(file.name, await zipInFile(file)));
    input.value = "";
  };
  const remove = (entry: Entry) => {
    setDoomed(undefined);
    attempt(async () => {
      await shelf.remove?.(entry.id);
      setRemoved(entry);
    });
  };
  const trouble = refusal ?? projects.refusal;

  return (
    <main class="home">
      <header class="home-top">
        <div>
          <p class="eyebrow">Rulewright</p>
          <h1>The studio</h1>
          <p>
            Make a scenario for a game you love. Play it at once, learn how hard it is, then print it or pass it on.
          </p>
        </div>
        <div class="controls">
          {backend.tableAddress && (
            <a class="studio-button" href={backend.tableAddress}>
              The table
            </a>
          )}
          <label class="studio-button home-file">
            Open a pack's file
            <input type="file" accept=".zip" onChange={(event) => open(event.currentTarget)} />
          </label>
        </div>
      </header>
      {trouble && (
        <p role="alert" class="studio-banner">
          {trouble.message}
        </p>
      )}

      {!!projects.value?.length && (
        <section aria-labelledby="home-projects">
          <h2 id="home-projects">Your projects</h2>
          <p class="home-note">
            {shelf.isInBrowser
              ? "They are kept only in this browser, which is not a backup. Download any that you would be sorry to lose."
              : "Each is a folder on this computer, which you can also edit in any text editor."}
          </p>
          <ul class="home-cards">
            {projects.value.map((entry) => (
              <li key={entry.id} class="home-card">
                <p class="eyebrow">
                  {entry.isPack ? games.find(({ name }) => name === entry.game)?.title : "The game"}
                </p>
                <h3>{entry.title}</h3>
                <small>{entry.changed ? `Changed ${when(entry.changed)}` : entry.id}</small>
                <div class="controls">
                  <a class="studio-button primary" href={projectAddress(entry.id)} aria-label={`Open ${entry.title}`}>
                    Open
                  </a>
                  <button type="button" onClick={() => save(entry)}>
                    Download
                  </button>
                  {shelf.remove && (
                    <button type="button" onClick={() => setDoomed(entry)}>
                      Delete
                    </button>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}

      <section aria-labelledby="home-games">
        <h2 id="home-games">Games</h2>
        <ul class="home-cards">
          {games.map((game) => (
            <li key={game.name} class="home-card">
              <p class="eyebrow">{game.players && `${game.players} ${game.players === "1" ? "player" : "players"}`}</p>
              <h3>{game.title}</h3>
              {game.packs.length > 0 && (
                <p class="aside">
                  Or play with{" "}
                  {game.packs.map((pack, at) => [
                    at > 0 && ", ",
                    <a href={playAddress(game.name, pack.name)}>{pack.title}</a>,
                  ])}
                  .
                </p>
              )}
              <div class="controls">
                <button type="button" class="primary" onClick={() => setMaking(game)}>
                  Make a scenario
                </button>
                <a class="studio-button" href={playAddress(game.name)} aria-label={`Play ${game.title}`}>
                  Play
                </a>
              </div>
            </li>
          ))}
        </ul>
      </section>

      {making && <NewProject backend={backend} game={making} onClose={() => setMaking(undefined)} />}
      {doomed && (
        <Dialog title={`Delete ${doomed.title}?`} onClose={() => setDoomed(undefined)}>
          <p>Its earlier versions and saved games go with it. This can't be undone.</p>
          <div class="controls">
            <button type="button" class="primary" onClick={() => save(doomed)}>
              Download it first
            </button>
            <button type="button" onClick={() => remove(doomed)}>
              Delete it for good
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
