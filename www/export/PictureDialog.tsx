import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { overlay } from "../board/overlay";
import { Dialog } from "../controls/controls";
import { palette } from "../drawing/palette";
import { words } from "../locales";
import { captionAt } from "../panels/Caption";
import { NumberField } from "../share/fields";
import { Saved } from "../share/Saved";
import { say } from "../share/words";
import { download } from "../state/exporting";
import { pause } from "../state/playback";
import { answerHidden, done, exercise, isOther, isOwnTable, solved, tab } from "../state/store";
import { gifOf, MAX_FRAMES } from "./gif";
import { asSvg, compose, onCanvas, type Picture, windowOnScreen } from "./picture";

const PNG_RATIO = 2;

function onScreen(): Picture {
  const explanation = exercise.value ? undefined : (overlay.value?.explanation ?? captionAt(done.value));
  const subject = { solved: solved.value, done: done.value, colours: palette.value, overlay: overlay.value };
  return compose({ ...subject, explanation, window: windowOnScreen(solved.value) });
}

function atStep(step: number): Picture {
  const subject = {
    solved: solved.value,
    done: step,
    colours: palette.value,
    overlay: isOwnTable.value ? overlay.value : undefined,
  };
  const explanation = overlay.value?.explain?.(step) ?? captionAt(step);
  return compose({ ...subject, explanation, window: windowOnScreen(solved.value, step) });
}

const fileName = (ending: string): string => `${isOther.value ? "program" : solved.value.input.problem}-${ending}`;

/** `picture` is the form that a long press saves, if that is not the file itself. */
type Save = (content: Blob, name: string, picture?: Blob) => void;

function Animation({ save }: { save: Save }): JSX.Element {
  const text = say.value.picture;
  const steps = answerHidden.value ? done.value : solved.value.steps;
  const start = steps <= MAX_FRAMES ? Math.min(1, steps) : Math.max(1, Math.min(done.value, steps - 59));
  const [from, to] = [useSignal(start), useSignal(steps <= MAX_FRAMES ? steps : start + 59)];
  const framesDone = useSignal<number>();
  /** The export under way; anything else in here cancels it. */
  const job = useRef<object>(undefined);
  const cancel = (): void => {
    job.current = undefined;
    framesDone.value = undefined;
  };
  useEffect(() => cancel, []);
  const count = to.value - from.value + 1;
  const isRange = [from.value, to.value].every(Number.isInteger) && from.value >= 0 && count > 0 && to.value <= steps;
  const fault = !isRange
    ? text.badRange(steps)
    : count > MAX_FRAMES && text.tooMany(MAX_FRAMES, from.value, from.value + MAX_FRAMES - 1);
  const make = async (): Promise<void> => {
    const [mine, source, first, last] = [{}, solved.value, from.value, to.value];
    job.current = mine;
    const gif = await gifOf(
      count,
      (index) => atStep(first + index),
      (frames) => {
        const isWanted = job.current === mine && solved.value === source;
        if (isWanted) framesDone.value = frames;
        return isWanted;
      },
    );
    if (job.current === mine) cancel();
    if (gif) save(gif, fileName(`steps-${first}-${last}.gif`));
  };
  const isBusy = framesDone.value !== undefined;
  return (
    <>
      <h3>{text.animation}</h3>
      <fieldset class="fields" disabled={isBusy} aria-label={text.animation}>
        <NumberField
          label={text.from}
          value={from.value}
          set={(value) => {
            from.value = value;
          }}
        />
        <NumberField
          label={text.to}
          value={to.value}
          set={(value) => {
            to.value = value;
          }}
        />
      </fieldset>
      {fault && (
        <p class="fault" role="alert" data-testid="message">
          {fault}
        </p>
      )}
      {answerHidden.value && <p class="quiet">{text.showsValues}</p>}
      <div class="fields">
        <button type="button" class="outlined" disabled={Boolean(fault)} onClick={isBusy ? cancel : make}>
          {isBusy ? text.cancel : text.gif}
        </button>
        {isBusy && <progress aria-label={text.animation} max={count} value={framesDone.value} />}
      </div>
    </>
  );
}

export function PictureDialog(): JSX.Element {
  const text = say.value.picture;
  useEffect(pause, []);
  const picture = useMemo(onScreen, [solved.value, done.value, palette.value, words.value, overlay.value]);
  const svg = useMemo(() => asSvg(picture), [picture]);
  const hasSteps = (answerHidden.value ? done.value : solved.value.steps) > 0;
  const name = fileName(`step-${done.value}`);
  const saved = useSignal<{ file: File; picture: Blob }>();
  const save: Save = (content, fullName, picture = content) => {
    saved.value = { file: download(content, fullName), picture };
  };
  const withPng = (use: (png: Blob) => void): void => onCanvas(picture, PNG_RATIO).toBlob((png) => png && use(png));
  const savePng = (): void => withPng((png) => save(png, `${name}.png`));
  const saveSvg = (): void => withPng((png) => save(new Blob([svg], { type: "image/svg+xml" }), `${name}.svg`, png));
  return (
    <Dialog title={text.title}>
      <img class="proof" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={picture.title} />
      <div class="choices">
        <button type="button" class="outlined" onClick={savePng}>
          {text.png}
        </button>
        <button type="button" class="outlined" onClick={saveSvg}>
          {text.svg}
        </button>
      </div>
      {(tab.value === "learn" || isOwnTable.value) && hasSteps && <Animation save={save} />}
      {saved.value && <Saved {...saved.value} />}
    </Dialog>
  );
}
