// Chooses the screen by what follows the `#`, so that the site needs nothing of its server.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Backend, Game, Pack } from "./backend";
import { Home } from "./Home";
import { ProjectScreen } from "./ProjectScreen";
import { zipInLink } from "./packFile";
import "./studio.css";
import { useLoaded } from "./useLoaded";
import { Visit } from "./Visit";
import { Waiting } from "./Waiting";

export function Studio({ backend }: { backend: Backend }) {
  const [hash, setHash] = useState(location.hash);
  // The zip of a file that was opened, which is too large for the address.
  const opened = useRef("");
  const mayLeave = useRef(async () => true);
  useEffect(() => {
    const follow = async (event: HashChangeEvent) => {
      if (await mayLeave.current()) setHash(location.hash);
      else history.replaceState(null, "", event.oldURL);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const { value, refusal } = useLoaded(() => backend.request<{ games: Game[] }>("catalogue/list"), []);
  if (!value) return <Waiting refusal={refusal}>Opening the studio</Waiting>;

  const common = { backend, games: value.games };
  const { project, play, with: own, pack, file } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const unzip = (data: string) => backend.request<Pack>("catalogue/unzip", { fields: { data } });
  if (project) return <ProjectScreen key={hash} {...common} id={project} mayLeave={mayLeave} />;
  if (pack) return <Visit key={hash} {...common} load={async () => unzip(zipInLink(pack))} />;
  if (file && opened.current) return <Visit key={hash} {...common} load={() => unzip(opened.current)} />;
  if (play) {
    const copy = () => backend.request<Pack>("catalogue/copy", { fields: { game: play, pack: own } });
    return <Visit key={hash} {...common} load={own ? copy : async () => ({ game: play })} />;
  }
  const onOpen = (name: string, zip: string) => {
    opened.current = zip;
    location.hash = `#${new URLSearchParams({ file: name })}`;
  };
  return <Home {...common} onOpen={onOpen} />;
}
