import type { JSX } from "preact";
import { Dialog } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { inEachLanguage, words } from "../locales";
import { catalogue as en } from "../locales/en/catalogue";
import { catalogue as ko } from "../locales/ko/catalogue";
import { nameOf } from "../problems";
import { openOther, openTyped, switchTo } from "../state/actions";
import { addHistoryEntry } from "../state/address";
import { openPath } from "../state/paths";
import { isOther, problem as open } from "../state/store";
import { dialog, openDialog, sought, usesTouch } from "../state/ui";
import { preferences } from "../storage/preferences";
import { Miniature } from "./Miniature";
import { course, type Found, GROUPS, nextInCourse, search } from "./search";
import "./catalogue.css";

const say = inEachLanguage({ en, ko });

function choose({ problem, judge }: Found): void {
  dialog.value = undefined;
  if (problem !== open.value || isOther.value) addHistoryEntry();
  switchTo(problem, judge);
}

/** Closes the catalogue, and lets Back return to what was open. */
function leaveFor(open: () => void): void {
  dialog.value = undefined;
  addHistoryEntry();
  open();
}

function Suggestion(): JSX.Element {
  const [text, { finishedPaths }] = [say.value, preferences.value];
  const next = nextInCourse(finishedPaths);
  return (
    <p class="quiet">
      {text.progress(finishedPaths.length, course().length)}{" "}
      {next && (
        <button
          type="button"
          class="link"
          data-testid="next-path"
          onClick={() => {
            openDialog(undefined);
            openPath(next);
          }}
        >
          {text.next(nameOf(next))}
        </button>
      )}
    </p>
  );
}

function Card({ found }: { found: Found }): JSX.Element {
  const { problem, card, judge } = found;
  const { judgeName } = words.value;
  const [first = "", ...others] = Object.keys(card.titles);
  return (
    <li>
      <button
        type="button"
        class="outlined"
        aria-current={problem === open.value && !isOther.value}
        onClick={() => choose(found)}
      >
        <Miniature rows={card.picture} />
        <b>
          {nameOf(problem)}
          {preferences.value.finishedPaths.includes(problem) && (
            <span class="finished" role="img" aria-label={say.value.finished} title={say.value.finished}>
              <Icon name="tick" />
            </span>
          )}
        </b>{" "}
        <small>
          {judge ? `${judgeName(judge)} · ${card.titles[judge]}` : say.value.judges(judgeName(first), others.length)}
        </small>
      </button>
    </li>
  );
}

function Cards({ all }: { all: Found[] }): JSX.Element {
  return (
    <ol class="cards">
      {all.map((found) => (
        <Card key={found.problem} found={found} />
      ))}
    </ol>
  );
}

export function Catalogue(): JSX.Element {
  const text = say.value;
  const found = sought.value.trim() ? search(sought.value) : undefined;
  return (
    <Dialog title={text.title}>
      <input
        type="search"
        class="outlined problem-search"
        // A phone's keyboard would cover the list.
        autofocus={!usesTouch.value}
        autocomplete="off"
        autocapitalize="off"
        aria-label={text.search}
        placeholder={text.placeholder}
        value={sought.value}
        onInput={({ currentTarget }) => {
          sought.value = currentTarget.value;
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing || !found?.[0]) return;
          // Or the same key would press the button that gets the focus back.
          event.preventDefault();
          choose(found[0]);
        }}
      />
      <p class={found?.length === 0 ? "quiet" : "unseen"} role="status">
        {found && text.found(found.length)}
      </p>
      <div class="offers">
        {!found && <Suggestion />}
        <p class="quiet">
          {text.notHere}{" "}
          <button type="button" class="link" onClick={() => leaveFor(openTyped)}>
            {text.typed}
          </button>{" "}
          <button type="button" class="link" onClick={() => leaveFor(openOther)}>
            {text.other}
          </button>
        </p>
      </div>
      <div class="catalogue">
        {found ? (
          <Cards all={found} />
        ) : (
          GROUPS.map((group) => (
            <section key={group} data-group={group}>
              <h3>{text.groups[group]}</h3>
              <Cards all={course().filter(({ card }) => card.group === group)} />
            </section>
          ))
        )}
      </div>
    </Dialog>
  );
}
