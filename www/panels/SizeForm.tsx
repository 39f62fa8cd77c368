import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../controls/Icon";
import { NoticeView } from "../controls/Notice";
import { type Cause, END, type Input, type Refusal } from "../engine";
import { words } from "../locales";
import { edit } from "../state/editing";
import { info, solved } from "../state/store";

type Axis = "rows" | "cols";

export function SizeForm(): JSX.Element {
  const refused = useSignal<Cause | undefined>(undefined);
  // Resizes in a row all start from the first board, so that shrinking and growing again loses nothing.
  const series = useRef<{ base: Input; last: Input } | undefined>(undefined);
  const { tools } = words.value;
  const { grid, numberCells } = info.value;
  const square = grid?.isSquare;

  function resize(axis: Axis, text: string): void {
    const digits = text.normalize("NFKC").replaceAll(",", "").trim();
    refused.value = /^\d+$/.test(digits) ? undefined : { kind: "badSize", value: text };
    if (refused.value) return;
    const side = Math.min(Number(digits), END);
    const { input } = solved.value;
    const joins = series.current?.last === input;
    const base = joins ? (series.current?.base ?? input) : input;
    const size = square ? { rows: side, cols: side } : { rows: input.rows, cols: input.cols, [axis]: side };
    const onRefusal = ({ cause }: Refusal): void => {
      refused.value = cause;
    };
    if (edit({ resize: size }, { base, joins, onRefusal })) series.current = { base, last: solved.value.input };
  }

  const field = (axis: Axis, label: string): JSX.Element => {
    const nudge = (by: number) => (): void => resize(axis, String(solved.value.input[axis] + by));
    return (
      <div class="stepper">
        <label for={`size-${axis}`}>{label}</label>
        <button type="button" class="outlined" aria-label={tools.fewer(label)} onClick={nudge(-1)}>
          <Icon name="zoomOut" />
        </button>
        <input
          id={`size-${axis}`}
          inputMode="numeric"
          autocomplete="off"
          value={solved.value.input[axis]}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onChange={({ currentTarget }) => resize(axis, currentTarget.value)}
        />
        <button type="button" class="outlined" aria-label={tools.more(label)} onClick={nudge(1)}>
          <Icon name="zoomIn" />
        </button>
      </div>
    );
  };

  const cause = refused.value;
  return (
    <div class="size-form group">
      {field("rows", square ? tools.side : tools.rows)}
      {(grid ? !square : numberCells?.hasFreeWidth) && field("cols", tools.cols)}
      {cause && <NoticeView notice={{ isRefusal: true, text: (say) => say.cause(cause) }} />}
    </div>
  );
}
