import type { JSX } from "preact";
import { words } from "../locales";
import { Icon } from "./Icon";

interface PadProps {
  type: (digit: number) => void;
  erase: () => void;
  /** Set where a number can be negative. */
  negate?: () => void;
  disabled?: boolean;
}

export function Pad({ type, erase, negate, disabled }: PadProps): JSX.Element {
  const { tools } = words.value;
  return (
    // Focus stays where it is, so that the pad and the keyboard can be mixed.
    <fieldset class="pad" aria-label={tools.pad} disabled={disabled} onMouseDown={(event) => event.preventDefault()}>
      {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => (
        <button type="button" class="outlined" key={digit} onClick={() => type(digit)}>
          {digit}
        </button>
      ))}
      {negate && (
        <button type="button" class="outlined" onClick={negate}>
          −
        </button>
      )}
      <button type="button" class="outlined" aria-label={tools.erase} onClick={erase}>
        <Icon name="erase" />
      </button>
    </fieldset>
  );
}
