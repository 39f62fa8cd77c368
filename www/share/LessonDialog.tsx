import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../controls/controls";
import { Icon, type IconName } from "../controls/Icon";
import { NotLoaded } from "../controls/lazy";
import type { Keys, Panel } from "../engine";
import { END, lessonCode, readKeys, readLink, type Scene, TYPED, withSolve, writeLink } from "../engine";
import { words } from "../locales";
import { fillScreen, isHosted } from "../media";
import { isAside } from "../model/shown";
import { nameOf, tabName } from "../problems";
import { lastLesson, openLesson } from "../state/actions";
import { linkTo, sharedKeys } from "../state/fragment";
import { pause } from "../state/playback";
import { hidesAnswer } from "../state/store";
import { dialog } from "../state/ui";
import { draft, isStored, revise } from "./draft";
import { Copyable, NumberField, Tick } from "./fields";
import { saveLessonFile } from "./lessonFile";
import { Saved } from "./Saved";
import { say } from "./words";

/** Past this, chats and mail cut links. */
const LONGEST_LINK = 16_000;

const PANELS = ["none", "costs", "code"] as const;

function SceneForm({ scene, index, remove }: { scene: Scene; index: number; remove: () => void }): JSX.Element {
  const [text, keys] = [say.value.lesson, readKeys(scene.link)];
  const { input, problem } = useMemo(() => readLink(scene.link), [scene.link]);
  const { method = "table", step = 0 } = keys;
  const tab = isAside(keys.tab) ? "learn" : (keys.tab ?? "learn");
  const steps = useMemo(
    () => (input ? withSolve(input, (solved) => solved.steps, method) : 0),
    [keys.code, keys.text, method],
  );
  const [first, last] = [keys.hide && step >= steps ? 0 : Math.min(step, steps), Math.min(scene.last, steps)];
  const isFaulty = useSignal(false);
  const change = (part: Partial<Scene>): void =>
    revise((all) => all.map((each, at) => (at === index ? { ...each, ...part } : each)));
  const setKeys = (some: Partial<Keys>): void => change({ link: writeLink({ ...keys, ...some }) });
  const setStep = (set: (value: number) => void) => (value: number) => {
    isFaulty.value = !(value <= steps);
    if (!isFaulty.value) set(value);
  };
  const mover = (icon: IconName, label: string, to: number): JSX.Element => {
    const move = (): void => {
      revise((all) => all.toSpliced(index, 1).toSpliced(to, 0, scene));
      // Focus goes with the scene.
      document.querySelectorAll<HTMLElement>(`[data-move=${icon}]`)[to]?.focus();
    };
    const isOff = to < 0 || to >= draft.value.length;
    return (
      <button
        type="button"
        title={label}
        aria-label={label}
        data-move={icon}
        aria-disabled={isOff}
        onClick={isOff ? undefined : move}
      >
        <Icon name={icon} />
      </button>
    );
  };
  const what = tab === "learn" ? words.value.learn.methods[method] : tabName(tab, problem);
  return (
    <li class="scene">
      <div class="fields">
        <b class="grows">
          {index + 1}. {nameOf(problem)} {problem !== TYPED && input?.dimensions.join("×")} · {what}
        </b>
        {mover("up", text.earlier, index - 1)}
        {mover("down", text.later, index + 1)}
        <button type="button" title={text.remove} aria-label={text.remove} onClick={remove}>
          <Icon name="close" />
        </button>
      </div>
      <input
        class="outlined"
        aria-label={text.caption}
        placeholder={text.caption}
        maxLength={240}
        value={scene.caption}
        onInput={({ currentTarget }) => change({ caption: currentTarget.value })}
      />
      <div class="fields">
        <NumberField label={say.value.picture.from} value={first} set={setStep((value) => setKeys({ step: value }))} />
        <NumberField label={say.value.picture.to} value={last} set={setStep((value) => change({ last: value }))} />
        {tab === "learn" && (
          <select
            aria-label={text.panel}
            value={keys.panel ?? "none"}
            onChange={({ currentTarget }) =>
              setKeys({ panel: currentTarget.value === "none" ? undefined : (currentTarget.value as Panel) })
            }
          >
            {PANELS.map((panel) => (
              <option key={panel} value={panel}>
                {text.panels[panel]}
              </option>
            ))}
          </select>
        )}
        <Tick label={text.ask} checked={keys.ask} set={(on) => setKeys({ ask: on })} />
        <Tick label={say.value.link.hide} checked={keys.hide} set={(on) => setKeys({ hide: on })} />
      </div>
      {(isFaulty.value || last < first) && (
        <p class="fault" role="alert">
          {say.value.picture.badRange(steps)}
        </p>
      )}
    </li>
  );
}

function Saving(): JSX.Element {
  const text = say.value.lesson;
  const code = lessonCode(draft.value);
  const fragment = writeLink({ lesson: code });
  const hasFailed = useSignal(false);
  const saved = useSignal<{ file: File; code: string }>();
  const save = async (): Promise<void> => {
    const file = await saveLessonFile(fragment).catch(() => undefined);
    saved.value = file && { file, code };
    hasFailed.value = !file;
  };
  const play = (): void => {
    dialog.value = undefined;
    fillScreen();
    openLesson(code);
  };
  return (
    <>
      {fragment.length > LONGEST_LINK ? (
        <p class="quiet">{text.tooLong}</p>
      ) : (
        <Copyable label={isHosted ? text.link : text.code} text={linkTo(fragment)} />
      )}
      {hasFailed.value && <NotLoaded />}
      <div class="choices">
        <button type="button" class="outlined" onClick={save}>
          {text.file}
        </button>
        <button type="button" class="primary" onClick={play}>
          {text.play}
        </button>
      </div>
      {saved.value?.code === code && <Saved file={saved.value.file} />}
    </>
  );
}

export function LessonDialog(): JSX.Element {
  const text = say.value.lesson;
  const removed = useSignal<{ scene: Scene; index: number }>();
  useEffect(pause, []);
  const keys = sharedKeys(hidesAnswer.value);
  const add = (): void => {
    // In Learn, a finished table is there to be played from its start.
    const step = keys?.step === END && keys.tab === "learn" ? 0 : keys?.step;
    revise((all) => [...all, { link: writeLink({ ...keys, step, language: undefined }), caption: "", last: END }]);
  };
  const remove = (scene: Scene, index: number): void => {
    removed.value = { scene, index };
    revise((all) => all.toSpliced(index, 1));
    document.getElementById("add-scene")?.focus();
  };
  const putBack = (): void => {
    const last = removed.value;
    if (last) revise((all) => all.toSpliced(last.index, 0, last.scene));
    removed.value = undefined;
  };
  const seen = lastLesson.value?.filter(({ link }) => !draft.value.some((scene) => scene.link === link)) ?? [];
  return (
    <Dialog title={text.title}>
      <p class="quiet">{text.about}</p>
      <ol class="listed">
        {draft.value.map((scene, index) => (
          <SceneForm key={index} scene={scene} index={index} remove={() => remove(scene, index)} />
        ))}
      </ol>
      <div class="choices">
        <button type="button" class="outlined" id="add-scene" disabled={!keys} onClick={add}>
          {text.add}
        </button>
        {seen.length > 0 && (
          <button type="button" class="outlined" onClick={() => revise((all) => [...all, ...seen])}>
            {text.addSeen}
          </button>
        )}
        {removed.value && (
          <button type="button" onClick={putBack}>
            {text.putBack}
          </button>
        )}
      </div>
      {!keys && <p class="quiet">{text.boardTooLarge}</p>}
      {!isStored.value && <p class="fault">{text.notStored}</p>}
      {draft.value.length > 0 && <Saving />}
    </Dialog>
  );
}
