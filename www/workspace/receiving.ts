// While My code is open, a program or a recurrence that is pasted or dropped anywhere goes to the editor.

import { changeCode, languageOfFile, openCode, replaceCode } from "../runner/code";
import { fragmentIn } from "../state/fragment";
import { isTextField } from "../state/importing";
import { isOther } from "../state/store";
import { changeText, writesRecurrence } from "./recurrence/text";
import { turnToProgram, turnToRecurrence } from "./Sides";

const LINE_OF_CODE = /^\s*(def|class|function|for|while|if|const|let|var|public|int)\b.*[:{;]\s*$/m;
const ANSWER_LINE = /^\s*answer\s*=.*\bdp\[/im;

function receive(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain").replace(/\r\n?/g, "\n")];
  if (file && !file.type.startsWith("image/")) {
    const isAimedAtEditor = (event.target as Element).closest?.(".program");
    if (!isOther.value && !isAimedAtEditor && !languageOfFile(file.name)) return;
    if (writesRecurrence.value && !languageOfFile(file.name)) return;
    turnToProgram();
    openCode(file);
  } else if (!text || isTextField(event.target) || fragmentIn(text)) {
    return;
  } else if (LINE_OF_CODE.test(text)) {
    turnToProgram();
    replaceCode(text);
  } else if (ANSWER_LINE.test(text) && !/\b(print|input)\(/.test(text)) {
    turnToRecurrence();
    changeText(text);
  } else if (isOther.value) {
    changeCode({ stdin: text });
  } else {
    return;
  }
  event.preventDefault();
}

export function listenForPrograms(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("paste", (event) => receive(event, event.clipboardData), options);
  addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
  return () => listening.abort();
}
