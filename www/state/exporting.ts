// Text on its way out: to the clipboard or to a file.
import { attempt, inputText, writeLink } from "../engine";
import { isHosted } from "../media";
import { linkTo, sharedKeys } from "./fragment";
import { hidesAnswer, input as open, solved } from "./store";
import { type Notice, notice, type Phrase, refuse, tell } from "./ui";

export const SINGLE_FILE = "puddlejump.html";

/** A browser inside an app may ignore it, so every caller also offers another way to the file. */
export function download(content: Blob, name: string): File {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return new File([content], name, { type: content.type });
}

export const canShare = (file: File): boolean => navigator.canShare?.({ files: [file] }) ?? false;

export function openShareSheet(file: File): void {
  // Closing the share sheet rejects too.
  navigator.share({ files: [file] }).catch(() => {});
}

export function tellSaving(name: string, actions?: Notice["actions"]): void {
  notice.value = { isRefusal: false, text: ({ share }) => `${share.saving(name)} ${share.useBrowser}`, actions };
}

function saveText(text: string, name: string): void {
  const file = download(new Blob([text], { type: "text/plain" }), name);
  const copyInstead = (): void => void copy(text, ({ share }) => share.textCopied);
  const actions: Notice["actions"] = [{ label: ({ share }) => share.copyInstead, run: copyInstead }];
  if (canShare(file)) actions.push({ label: (words) => words.share.sendFile, run: () => openShareSheet(file) });
  tellSaving(name, actions);
}

function offerFile(text: Phrase, run: () => void): void {
  notice.value = { isRefusal: true, text, actions: [{ label: (words) => words.share.saveFile, run }] };
}

/** Pages served over plain HTTP, as on a classroom network, have only the old copy command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

export async function copy(text: string, copied: Phrase): Promise<void> {
  if (await toClipboard(text)) return tell(copied);
  offerFile(
    (words) => words.share.noClipboard,
    () => saveText(text, "puddlejump.txt"),
  );
}

export function saveInput(): void {
  const input = open.value;
  saveText(inputText(input), `${input.problem}-${input.dimensions.join("x")}.txt`);
}

export function copyLink(): void {
  const keys = sharedKeys(hidesAnswer.value);
  if (keys) void copy(linkTo(writeLink(keys)), ({ share }) => (isHosted ? share.linkCopied : share.codeCopied));
  else offerFile((words) => words.link.tooLarge, saveInput);
}

export function copyInput(): void {
  void copy(inputText(open.value), (words) => words.share.boardCopied);
}

export function copyTable(asMarkdown: boolean): void {
  const text = attempt(() => solved.value.replay.tableText(asMarkdown), refuse);
  if (text) void copy(text, (words) => words.share.tableCopied);
}
