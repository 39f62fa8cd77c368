// The editor's colours and type, which are the page's.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--down)" },
  { tag: tags.string, color: "var(--diagonal)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.65", fontVariantLigatures: "none" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 10px 0 8px" },
  ".cm-gutters": { border: "0", background: "var(--zero)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "30px", fontSize: "0.85em", lineHeight: "1.94" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)", whiteSpace: "normal" },
  ".cm-specialChar": { color: "var(--danger)" },
  ".lit": { background: "var(--write-tint)", boxShadow: "inset 3px 0 var(--write)" },
  ".fault": { background: "var(--danger-tint)", boxShadow: "inset 3px 0 var(--danger)" },
  ".fault::after": {
    content: "attr(data-message)",
    display: "block",
    textIndent: "0",
    color: "var(--danger)",
    font: "13px / 1.5 var(--sans)",
    whiteSpace: "normal",
  },
});

/** A wrapped line hangs below its own indentation, which in Python is its meaning. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const hanging = lines.map(({ from, text }) => {
    const columns = countColumn(text, tabSize, Math.max(0, text.search(/\S/))) + 2;
    const style = `padding-left: calc(8px + ${columns}ch); text-indent: -${columns}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return doc.length > 0 ? Decoration.set(hanging) : Decoration.none;
});

export const look: Extension = [theme, EditorView.lineWrapping, hangingIndents, syntaxHighlighting(colours)];
