// CodeMirror, kept in step with the stored program, the step's line and the line of an error.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage } from "@codemirror/language";
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { computed, effect, untracked } from "@preact/signals";
import { judgeOf, type Language } from "../engine";
import { changeCode, language, replaceCode, source } from "../runner/code";
import { crash, isStale, outcome } from "../runner/outcome";
import { note, recording } from "../runner/replaying";
import { test, watchProgram } from "../runner/running";
import { say } from "../runner/words";
import { input, isOther } from "../state/store";
import { look } from "./editorLook";

const GRAMMARS: Record<Language, Extension> = {
  py: python(),
  js: javascript(),
  java: StreamLanguage.define(java),
  cpp: StreamLanguage.define(cpp),
};

/** That of the program's first indented line, since Python refuses a mix. */
const indentation = computed(() => /^(\t| {2}(?! )| {4})/m.exec(source.value)?.[1] ?? "    ");
const litLine = computed(() => (recording.value?.program.source === source.value ? note.value?.line : undefined));
const fault = computed(() => {
  if (isStale.value || !crash.value) return undefined;
  const { kind, line, message } = crash.value;
  return kind === "timeout" ? { line: outcome.value?.loopLine, message: say.value.stillLooping } : { line, message };
});

function marks(): Extension {
  const wanted = [
    { line: litLine.value, look: { class: "lit" } },
    { line: fault.value?.line, look: { class: "fault", attributes: { "data-message": fault.value?.message ?? "" } } },
  ];
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const ranges = wanted.flatMap(({ line, look }) =>
      line && line <= doc.lines ? [Decoration.line(look).range(doc.line(line).from)] : [],
    );
    return Decoration.set(ranges, true);
  });
}

function wording(): Extension {
  const call = judgeOf(input.value)?.call;
  const hint = isOther.value ? say.value.otherPlaceholder : say.value.placeholder(call?.name);
  return [placeholder(hint), EditorView.contentAttributes.of({ "aria-label": say.value.program, tabindex: "0" })];
}

/** CodeMirror's own way would scroll the page too, away from the table. */
function bringIntoSight(view: EditorView, line: number | undefined): void {
  if (!line || line > view.state.doc.lines) return;
  const [{ top, bottom }, { scrollTop, clientHeight }] = [
    view.lineBlockAt(view.state.doc.line(line).from),
    view.scrollDOM,
  ];
  if (top < scrollTop || bottom + 40 > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 2;
}

function store({ docChanged, state, startState, changes, transactions }: ViewUpdate): void {
  if (!docChanged) return;
  const text = state.doc.toString();
  if (text === source.peek()) return;
  let isAllReplaced = false;
  changes.iterChangedRanges((from, to) => {
    isAllReplaced ||= to - from === startState.doc.length;
  });
  const isNew = isAllReplaced && (text === "" || transactions.some((each) => each.isUserEvent("input.paste")));
  untracked(() => (isNew ? replaceCode(text) : changeCode({ source: text })));
}

function run(): boolean {
  void (isOther.value ? watchProgram() : test());
  return true;
}

export function attachEditor(host: HTMLElement, isReadOnly: boolean): () => void {
  // In a shadow root it needs no inline style sheet, which the page's policy forbids.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root });
  const parts = new Map<Compartment, () => Extension>([
    [new Compartment(), () => [GRAMMARS[language.value], indentUnit.of(indentation.value)]],
    [new Compartment(), wording],
    [new Compartment(), marks],
  ]);
  const editing = [
    history(),
    indentOnInput(),
    bracketMatching(),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.updateListener.of(store),
  ];
  const extensions = [
    look,
    lineNumbers(),
    highlightSpecialChars({ addSpecialChars: /\u00a0|\u200c|\u200d|\u2060|\u3000/g }),
    isReadOnly ? EditorView.editable.of(false) : editing,
    [...parts.keys()].map((part) => part.of([])),
  ];
  view.setState(EditorState.create({ doc: source.peek(), extensions }));
  const stops = [
    effect(() => {
      const { doc } = view.state;
      if (source.value !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert: source.value } });
    }),
    ...[...parts].map(([part, content]) => effect(() => view.dispatch({ effects: part.reconfigure(content()) }))),
    effect(() => bringIntoSight(view, fault.value?.line ?? litLine.value)),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}
