import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { overlay } from "../board/overlay";
import { commands } from "../commands";
import { CommandButton } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { Menu } from "../controls/Menu";
import { Pad } from "../controls/Pad";
import { TYPED } from "../engine";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { turnTo } from "../state/actions";
import { eraseDigit, typeDigit } from "../state/editing";
import { canUndo, hasCellInputs, info, input, isPainted, problem, selected, tab } from "../state/store";
import { chosenTool, tool, usesTouch } from "../state/ui";
import { Fields } from "./Fields";
import { InputMenu } from "./InputMenu";

function Hint(): JSX.Element {
  const { tools } = words.value;
  const told = useComputed(() => overlay.value?.hint).value;
  const hasNoStory = useComputed(() => tool.value !== "edit" && tab.value === "debug" && !!overlay.value).value;
  const selectHint =
    tab.value === "routes" ? (info.value.hasRoutes ? tools.routesHint : tools.solutionHint) : tools.selectHint;
  const edits = tool.value === "edit" || (!hasCellInputs.value && tab.value === "learn");
  const hints = (edits && wordsOf(input.value).editHint) || selectHint;
  if (told) return <p class="hint told">{told}</p>;
  return <p class="hint">{hasNoStory ? "\u00a0" : usesTouch.value ? hints.touch : hints.mouse}</p>;
}

/** A typed recurrence is edited in My code. */
function TypedToolbar(): JSX.Element | null {
  if (tab.value === "debug") return null;
  return (
    <div class="toolbar">
      <button type="button" class="outlined" onClick={() => turnTo("debug")}>
        <Icon name="edit" />
        {words.value.tools.editRule}
      </button>
      <Hint />
    </div>
  );
}

export function Toolbar(): JSX.Element {
  return problem.value === TYPED ? <TypedToolbar /> : <InputToolbar />;
}

function InputToolbar(): JSX.Element {
  const { tools } = words.value;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a short screen Edit takes more room than the board can give, so the header scrolls away.
    if (chosenTool.value === "edit") element.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [chosenTool.value, problem.value]);
  return (
    <div class="toolbar" ref={element} data-tool={tool.value}>
      {hasCellInputs.value ? (
        <button
          type="button"
          class="outlined edit"
          aria-pressed={tool.value === "edit"}
          onClick={commands.switchTool.run}
        >
          <Icon name="edit" />
          {tools.edit}
        </button>
      ) : (
        <Fields />
      )}
      <Hint />
      {canUndo.value && <CommandButton id="undo" icon="undo" />}
      <Menu label={tools.input}>{() => <InputMenu />}</Menu>
    </div>
  );
}

export function DigitPad(): JSX.Element | null {
  if (!info.value.grid || isPainted.value || tool.value !== "edit") return null;
  return <Pad type={typeDigit} erase={eraseDigit} disabled={!selected.value} />;
}
