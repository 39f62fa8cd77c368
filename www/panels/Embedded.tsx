import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import { solved } from "../state/solved";
import { Caption } from "./Caption";
import { Notices } from "./Notice";
import { Player } from "./Player";
import { ViewBar } from "./ViewBar";
import "../styles/embedded.css";

/** Inside another page: only the board, the formula and the player. */
export function Embedded(): JSX.Element {
  return (
    <main class="embedded workbench">
      <h1 class="unseen">Puddlejump</h1>
      <span hidden data-testid="answer" data-value={solved.value.answer.digits} />
      <Notices />
      <BoardView />
      <ViewBar />
      <Caption />
      <Player />
    </main>
  );
}
