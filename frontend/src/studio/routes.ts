// The addresses of the studio's screens.

export const HOME = "#";
export const projectAddress = (id: string) => `#${new URLSearchParams({ project: id })}`;
export const playAddress = (game: string, pack?: string) =>
  `#${new URLSearchParams(pack ? { play: game, with: pack } : { play: game })}`;
