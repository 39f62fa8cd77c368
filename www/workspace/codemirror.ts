// CodeMirror, kept in step with its text, the step's line and the line of an error.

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
import type { Language } from "../engine";
import type { Editable } from "./editable";
import { look } from "./editorLook";

const GRAMMARS: Record<Language, Extension> = {
  py: python(),
  js: javascript(),
  java: StreamLanguage.define(java),
  cpp: StreamLanguage.define(cpp),
};

function marks({ litLine, fault }: Editable): Extension {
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

function wording({ hint, label }: Editable): Extension {
  return [placeholder(hint()), EditorView.contentAttributes.of({ "aria-label": label(), tabindex: "0" })];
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

function store(
  { source, change }: Editable,
  { docChanged, state, startState, changes, transactions }: ViewUpdate,
): void {
  if (!docChanged) return;
  const text = state.doc.toString();
  if (text === source.peek()) return;
  let isAllReplaced = false;
  changes.iterChangedRanges((from, to) => {
    isAllReplaced ||= to - from === startState.doc.length;
  });
  const isNew = isAllReplaced && (text === "" || transactions.some((each) => each.isUserEvent("input.paste")));
  untracked(() => change(text, isNew));
}

export function attachEditor(host: HTMLElement, editable: Editable, isReadOnly: boolean): () => void {
  const { source, language, fault, litLine } = editable;
  /** That of the first indented line, since Python refuses a mix. */
  const indentation = computed(() => /^(\t| {2}(?! )| {4})/m.exec(source.value)?.[1] ?? "    ");
  const run = (): boolean => {
    editable.run();
    return true;
  };
  // In a shadow root it needs no inline style sheet, which the page's policy forbids.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root });
  const parts = new Map<Compartment, () => Extension>([
    [new Compartment(), () => [GRAMMARS[language.value], indentUnit.of(indentation.value)]],
    [new Compartment(), () => wording(editable)],
    [new Compartment(), () => marks(editable)],
  ]);
  const editing = [
    history(),
    indentOnInput(),
    bracketMatching(),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.updateListener.of((update) => store(editable, update)),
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
