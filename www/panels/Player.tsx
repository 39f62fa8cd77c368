import type { JSX } from "preact";
import { commands } from "../commands";
import { CommandButton } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { playing, SPEEDS, seek, speed, USUAL_RATE } from "../state/playback";
import { done, solved } from "../state/store";
import { prefer } from "../storage/preferences";

export function Timeline(): JSX.Element {
  const { steps } = solved.value;
  const { player } = words.value;
  const total = grouped(steps);
  return (
    <div class="timeline">
      <input
        type="range"
        data-testid="timeline"
        aria-label={player.timeline}
        aria-valuetext={player.position(done.value, steps)}
        min={0}
        max={steps}
        value={done.value}
        style={{ "--share": done.value / (steps || 1) }}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <p>
        <span style={{ width: `${total.length}ch` }}>{grouped(done.value)}</span>
        <span class="total"> / {total}</span>
      </p>
    </div>
  );
}

export function PlayButton(): JSX.Element {
  const action = playing.value ? "pause" : "play";
  const label = words.value.player[action];
  return (
    <button type="button" class="primary" title={label} aria-label={label} onClick={commands.play.run}>
      <Icon name={action} />
    </button>
  );
}

export function Player(): JSX.Element {
  const { player } = words.value;
  let byPointer = false;
  return (
    <div class="player">
      <div class="transport">
        <CommandButton id="back" icon="back" class="outlined" />
        <PlayButton />
        <CommandButton id="forward" icon="forward" class="outlined" />
      </div>
      <Timeline />
      <select
        aria-label={player.speed}
        value={speed.value.id}
        onPointerDown={() => {
          byPointer = true;
        }}
        onChange={({ currentTarget }) => {
          prefer({ speed: currentTarget.value });
          // Hands Space and the arrows back to the player.
          if (byPointer) currentTarget.blur();
        }}
      >
        {SPEEDS.map(
          ({ id, stepsPerSecond }) =>
            stepsPerSecond && (
              <option key={id} value={id}>
                {stepsPerSecond / USUAL_RATE}×
              </option>
            ),
        )}
        <optgroup label={player.allIn}>
          {SPEEDS.map(
            ({ id, secondsInAll }) =>
              secondsInAll && (
                <option key={id} value={id}>
                  {player.seconds(secondsInAll)}
                </option>
              ),
          )}
        </optgroup>
      </select>
    </div>
  );
}
