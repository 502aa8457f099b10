// A game, or someone's pack, ready to play. Nothing joins the user's projects until they ask.

import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../connection";
import { TableApp } from "../table/TableApp";
import { present } from "../ui/util";
import type { Backend, Game, Pack } from "./backend";
import { downloadPack } from "./packFile";
import { asRefusal } from "./project";
import { HOME, projectAddress } from "./routes";
import { TableConnection } from "./tableConnection";
import { useLoaded } from "./useLoaded";
import { COMPILING, STARTING, Waiting } from "./Waiting";

const BROKEN_PACK =
  "This pack has a mistake, so it can't be played. Ask its author for a mended one, or choose Edit a copy and mend it.";
const BROKEN_GAME = "This game's rules have a mistake, so it can't be played.";

interface Props {
  backend: Backend;
  games: Game[];
  load: () => Promise<Pack | { game: string }>;
}

export function Visit({ backend, games, load }: Props) {
  const { value: subject, refusal } = useLoaded(load, []);
  const pack = subject && "files" in subject ? subject : undefined;
  const game = games.find(({ name }) => name === subject?.game)?.title;
  const table = useLoaded(async () => {
    if (!subject) return undefined;
    const connection = new TableConnection(backend, `visit ${subject.game} ${pack?.folder ?? ""}`);
    const mistakes = await connection.follow({ game: subject.game, folder: pack?.folder, files: pack?.files });
    if (mistakes.length) throw new Refusal(pack ? BROKEN_PACK : BROKEN_GAME, mistakes);
    return connection;
  }, [subject]);
  const [trouble, setTrouble] = useState<Refusal>();
  const title = pack?.title ?? game ?? "Rulewright";
  useEffect(() => {
    document.title = title;
  }, [title]);

  const edit = (copied: Pack) =>
    backend.shelf.create(copied).then(
      ({ id }) => location.assign(projectAddress(id)),
      (error) => setTrouble(asRefusal(error)),
    );
  return (
    <div class="studio">
      <header class="studio-bar">
        <a class="studio-home" href={HOME}>
          ‹ Studio
        </a>
        <div class="studio-title">
          <h1>{title}</h1>
          {pack && (
            <small>
              {present([
                pack.author && `By ${pack.author}`,
                pack.version && `Version ${pack.version}`,
                `Needs ${[game, ...pack.needs].join("; ")}`,
              ]).join(" · ")}
            </small>
          )}
        </div>
        {pack && (
          <div class="controls">
            <button type="button" onClick={() => downloadPack(pack.folder, pack.files)}>
              Download
            </button>
            <button type="button" onClick={() => edit(pack)}>
              Edit a copy
            </button>
          </div>
        )}
      </header>
      {trouble && (
        <p role="alert" class="studio-banner">
          {trouble.message}
        </p>
      )}
      <main class="studio-table">
        {table.value ? (
          <TableApp connection={table.value} />
        ) : (
          <Waiting refusal={refusal ?? table.refusal} why={subject ? COMPILING : STARTING}>
            {subject ? "Setting the table" : "Opening the pack"}
          </Waiting>
        )}
      </main>
    </div>
  );
}
