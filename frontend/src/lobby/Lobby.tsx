import type { Connection, Send } from "../connection";
import type { Page } from "../page";

export function Lobby({ connection, send }: { connection: Connection; page: Page; send: Send; onClose?: () => void }) {
  async function start() {
    const { scenarios, players } = await connection.request<{ scenarios: { name: string }[]; players: number[] }>(
      "lobby",
    );
    send("start", { scenario: scenarios[0].name, seating: Array(players[0]).fill(""), variants: [], seed: "" });
  }
  return (
    <button type="button" onClick={start}>
      Start
    </button>
  );
}
