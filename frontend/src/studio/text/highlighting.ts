// Colours for rules. No word is a keyword to the language, so only those that open a line or join phrases count.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const OPENING =
  /^(as soon as|instead of|for each|if you do|otherwise if|otherwise|if|cannot|allow|when|before|after|change|replace|rule|hint|let|choose|may|repeat|while|until|option|offer|requires|costs|give|finally|simultaneously|given|pick|then|this file is)(?![\p{L}\d])/iu;
const JOINING = /^(and|or|not|where|if|unless|during|then|else|was|yes|no|nothing|this|actor|it)$/i;
const WORD = /^[\p{L}_][\p{L}\p{N}_'’-]*/u;
const SETTING = /^\p{Ll}[\p{Ll} -]*(?=:)/u;

const rules = StreamLanguage.define<{ opens: boolean; isRow: boolean }>({
  name: "rules",
  startState: () => ({ opens: true, isRow: false }),
  token(stream, state) {
    if (stream.sol()) Object.assign(state, { opens: true, isRow: /^\s*\|/.test(stream.string) });
    if (stream.eatSpace()) return null;
    // In a row of a map or a table, `#` is a symbol like any other.
    if (state.isRow) return stream.eatWhile(/[^|]/) || !stream.next() ? null : "punctuation";
    const { opens } = state;
    const isFirst = !stream.string.slice(0, stream.pos).trim();
    state.opens = false;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^["“]([^"“”\\]|\\.)*["”]?/)) return "string";
    if (stream.match(/^\d+(st|nd|rd|th)?/)) return "number";
    if (opens && stream.match(OPENING)) return "keyword";
    if (isFirst && stream.match(stream.pos ? SETTING : WORD)) return stream.start ? "propertyName" : "keyword";
    if (stream.match(WORD)) {
      const word = stream.current();
      return /^\p{Lu}/u.test(word) ? "typeName" : JOINING.test(word) ? "keyword" : null;
    }
    state.opens = stream.next() === ":";
    return "punctuation";
  },
  languageData: { commentTokens: { line: "#" } },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#6f695c", fontStyle: "italic" },
  { tag: tags.keyword, color: "#6b2fa0", fontWeight: "600" },
  { tag: tags.string, color: "#96400a" },
  { tag: tags.number, color: "#a8321f" },
  { tag: tags.typeName, color: "#1c6444" },
  { tag: tags.propertyName, color: "#1f4f96" },
  { tag: tags.punctuation, color: "#686257" },
]);

export const highlighting = [rules, syntaxHighlighting(colours)];
