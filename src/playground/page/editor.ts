import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentService, indentUnit, type IndentContext } from '@codemirror/language';
import { lintGutter, setDiagnostics, type Diagnostic as Mark } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { QuickFix, TextEdit } from '../../index.js';
import { fileOf, withPlainLineEnds, type Module } from '../model/project.js';
import type { Finding } from '../model/tasks.js';
import { assistance, type Assistant } from './assistance.js';
import { codeAppearance, mountView } from './code-view.js';
import { element } from './dom.js';
import { emlLanguage } from './highlight.js';

/** The page takes this key to run the program. */
const RUN_KEY = 'Mod-Enter';
const FREE_TAB_MS = 2000;

/** Shows one module at a time. Each keeps its own selection and undo history. */
export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();

  constructor(
    host: HTMLElement,
    private readonly assistant: Assistant,
    private readonly onEdit: (module: Module) => void,
  ) {
    this.view = mountView(host);
  }

  show(module: Module): void {
    const kept = this.states.get(module.name);
    const state = kept?.doc.toString() === withPlainLineEnds(module.text) ? kept : this.stateFor(module);
    if (state === this.view.state) return;
    this.view.setState(state);
    this.view.dispatch({ scrollIntoView: true });
  }

  forgetHistory(): void {
    this.states.clear();
  }

  /** Marks the findings of the module that is shown, in the text and in the gutter. */
  mark(findings: readonly Finding[], onFix: (fix: QuickFix) => void): void {
    const { state } = this.view;
    const marks = findings.map((finding) => markFor(finding, state.doc, onFix));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(line: number, column: number): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.goToOffset(from + [...text].slice(0, column - 1).join('').length);
  }

  goToOffset(anchor: number): void {
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }

  apply({ span, text }: TextEdit): void {
    this.view.dispatch({ changes: { from: span.start, to: span.end, insert: text } });
    this.goToOffset(span.start + text.length);
  }

  /** One step to undo. The cursor keeps its line. */
  rewrite(text: string): void {
    const { doc, selection } = this.view.state;
    const rewritten = this.view.state.toText(text);
    if (rewritten.eq(doc)) return;
    const line = Math.min(doc.lineAt(selection.main.head).number, rewritten.lines);
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: rewritten },
      selection: { anchor: rewritten.line(line).to },
      scrollIntoView: true,
    });
  }

  private stateFor({ name, text }: Module): EditorState {
    return EditorState.create({
      doc: text,
      extensions: [
        codeAppearance(`Source of ${fileOf(name)}`),
        emlLanguage,
        indentUnit.of('    '),
        indentService.of(indentAfter),
        assistance(this.assistant),
        lintGutter(),
        lineNumbers(),
        EditorView.lineWrapping,
        highlightActiveLine(),
        highlightActiveLineGutter(),
        bracketMatching(),
        history(),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
        EditorView.domEventObservers({ keydown: freeTabAfterEscape }),
        keymap.of([...defaultKeymap.filter(({ key }) => key !== RUN_KEY), ...historyKeymap, indentWithTab]),
        EditorView.updateListener.of(({ state, docChanged }) => {
          if (state !== this.view.state) return;
          this.states.set(name, state);
          if (docChanged) this.onEdit({ name, text: state.doc.toString() });
        }),
      ],
    });
  }
}

/** A new line keeps the indentation of the one before, and goes a level deeper after a block's colon. */
function indentAfter(context: IndentContext, position: number): number | null {
  if (context.simulatedBreak === null) return null;
  const opensBlock = /^[^#]*:\s*(?:#.*)?$/.test(context.lineAt(position, -1).text);
  return context.lineIndent(position, -1) + (opensBlock ? context.unit : 0);
}

/** Chromium would carry the selection's colour over as an inline style, which the page's policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

/** CodeMirror does this itself only if Escape had no list of completions to close. */
function freeTabAfterEscape({ key }: KeyboardEvent, view: EditorView): void {
  if (key === 'Escape') view.setTabFocusMode(FREE_TAB_MS);
}

function markFor({ diagnostic, fixes }: Finding, doc: Text, onFix: (fix: QuickFix) => void): Mark {
  const { span, severity, code, message, hint = '' } = diagnostic;
  return {
    from: Math.min(span.start, doc.length),
    to: Math.min(span.end, doc.length),
    severity,
    source: code,
    message,
    renderMessage: () => element('span', {}, message, element('span', { className: 'hint' }, hint)),
    actions: fixes.map((fix) => ({ name: fix.title, apply: () => onFix(fix) })),
  };
}
