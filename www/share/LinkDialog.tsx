import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../controls/controls";
import { LONGEST_CODE, writeLink } from "../engine";
import { words } from "../locales";
import { isHosted } from "../media";
import { source, stdin } from "../runner/code";
import { SINGLE_FILE, saveInput } from "../state/exporting";
import { linkTo, sharedKeys } from "../state/fragment";
import { pause } from "../state/playback";
import { hidesAnswer, isOther, isTyped, place } from "../state/store";
import { dialog } from "../state/ui";
import { Copyable, Tick } from "./fields";
import { say } from "./words";

/** Longer ones fit a QR code, but phones cannot read it across a room. */
const LONGEST_QR = 900;

function QrCode({ text }: { text: string }): JSX.Element {
  if (text.length > LONGEST_QR) return <p class="quiet">{say.value.link.noQr}</p>;
  const { data, size } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <>
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say.value.link.qr}>
        <path d={modules.join("")} />
      </svg>
      {isLocal && <p class="quiet">{say.value.link.localOnly}</p>}
    </>
  );
}

function snippet(fragment: string): string {
  const file = isHosted ? new URL(SINGLE_FILE, location.href).href : SINGLE_FILE;
  const source = `${file}#${fragment}`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${source}" title="Puddlejump" sandbox="allow-scripts" loading="lazy" width="100%" height="560" style="border:0"></iframe>`;
}

export function LinkDialog(): JSX.Element {
  const text = say.value.link;
  const hides = useSignal(hidesAnswer.value);
  const sharesProgram = useSignal(false);
  useEffect(pause, []);
  const keys = sharedKeys(hides.value);
  if (!keys) {
    const save = (): void => {
      dialog.value = undefined;
      saveInput();
    };
    return (
      <Dialog title={text.title}>
        <p>{words.value.link.tooLarge}</p>
        <button type="button" class="primary" onClick={save}>
          {words.value.share.saveFile}
        </button>
      </Dialog>
    );
  }
  const plain = writeLink(keys);
  const withProgram = writeLink({ ...keys, program: source.value, stdin: stdin.value || undefined });
  const hasProgram = place.value === "debug" && !isTyped.value && source.value.trim() !== "";
  const fits = withProgram.length - plain.length <= LONGEST_CODE;
  const fragment = sharesProgram.value && fits ? withProgram : plain;
  const embedded = writeLink({ ...keys, tab: undefined, exercise: undefined, language: words.value.code, embed: true });
  return (
    <Dialog title={text.title}>
      {!isOther.value && (
        <Tick
          label={text.hide}
          checked={hides.value}
          set={(checked) => {
            hides.value = checked;
          }}
        />
      )}
      {hasProgram && (
        <Tick
          label={text.program}
          checked={sharesProgram.value}
          set={(checked) => {
            sharesProgram.value = checked;
          }}
        />
      )}
      {sharesProgram.value && <p class={fits ? "quiet" : "fault"}>{fits ? text.aboutProgram : text.programTooLong}</p>}
      <Copyable label={isHosted ? text.link : text.code} text={linkTo(fragment)} />
      {isHosted ? <QrCode text={linkTo(fragment)} /> : <p class="quiet">{text.aboutCode}</p>}
      {!isOther.value && (
        <>
          <Copyable label={text.embed} text={snippet(embedded)} />
          <p class="quiet">{isHosted ? text.aboutEmbed : text.embedBeside(SINGLE_FILE)}</p>
        </>
      )}
    </Dialog>
  );
}
