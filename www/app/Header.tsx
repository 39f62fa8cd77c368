import type { JSX } from "preact";
import { CommandButton } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { Menu, MenuItem } from "../controls/Menu";
import logo from "../icon.svg";
import { languageCode, otherLanguage, switchLanguage, words } from "../locales";
import { isHosted, isNarrow } from "../media";
import { PLACES, type Place } from "../model/shown";
import { nameOf } from "../problems";
import { shortNameIn } from "../problems/names";
import { goToPlace } from "../state/actions";
import { addHistoryEntry } from "../state/address";
import { copyLink, copyTable } from "../state/exporting";
import { answerHidden, isOther, isOwnTable, place, problem } from "../state/store";
import { openCatalogue, openDialog } from "../state/ui";

function ShareMenu(): JSX.Element {
  const { share } = words.value;
  return (
    <Menu label={isNarrow.value ? <Icon name="share" /> : share.menu} name={share.menu} class="share">
      {() => (
        <>
          {!isOther.value && <MenuItem label={isHosted ? share.link : share.code} run={copyLink} />}
          <MenuItem label={`${share.more.link}…`} run={() => openDialog("link")} />
          {(isOwnTable.value || !isOther.value) && (
            <MenuItem label={`${share.more.picture}…`} run={() => openDialog("picture")} />
          )}
          {!answerHidden.value && !isOwnTable.value && !isOther.value && (
            <div class="group">
              <MenuItem label={share.table} run={() => copyTable(false)} />
              <MenuItem label={share.markdown} run={() => copyTable(true)} />
            </div>
          )}
        </>
      )}
    </Menu>
  );
}

function goTo(next: Place): void {
  // Learn opens a problem, and Back should return to the program.
  if (isOther.value && next === "learn") addHistoryEntry();
  goToPlace(next);
}

export function Header(): JSX.Element {
  const say = words.value;
  const name = isNarrow.value ? shortNameIn(languageCode.value, problem.value) : nameOf(problem.value);
  return (
    <header>
      <div class="brand">
        <img src={logo} alt="" />
        <h1>Puddlejump</h1>
        <p>{say.tagline}</p>
      </div>
      <button type="button" class="outlined problem" aria-haspopup="dialog" onClick={() => openCatalogue()}>
        <span>{isOther.value ? say.other : name}</span>
        <Icon name="menu" />
      </button>
      <nav class="segments">
        {PLACES.map((id) => (
          <button type="button" key={id} id={`place-${id}`} aria-pressed={id === place.value} onClick={() => goTo(id)}>
            {say.places[id]}
          </button>
        ))}
      </nav>
      <div class="actions">
        <ShareMenu />
        <button type="button" class="language" lang={otherLanguage.value.code} onClick={switchLanguage}>
          {otherLanguage.value.name}
        </button>
        <CommandButton id="help" icon="help" />
      </div>
    </header>
  );
}
