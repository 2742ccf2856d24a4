import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentService, indentUnit, type IndentContext } from '@codemirror/language';
import { setDiagnostics, type Diagnostic as Mark } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Diagnostic } from '../../index.js';
import { fileOf, type Module } from '../model/project.js';
import { codeAppearance, mountView } from './code-view.js';
import { emlLanguage } from './highlight.js';

/** The page takes this key to run the program. */
const RUN_KEY = 'Mod-Enter';

/** Shows one module at a time. Each keeps its own selection and undo history. */
export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();

  constructor(
    host: HTMLElement,
    private readonly onEdit: (module: Module) => void,
  ) {
    this.view = mountView(host);
  }

  show(module: Module): void {
    const kept = this.states.get(module.name);
    const state = kept?.doc.toString() === module.text ? kept : this.stateFor(module);
    if (state === this.view.state) return;
    this.view.setState(state);
    this.view.dispatch({ scrollIntoView: true });
  }

  forgetHistory(): void {
    this.states.clear();
  }

  /** Underlines the diagnostics of the module that is shown. */
  mark(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.view;
    const marks = diagnostics.map((diagnostic) => markFor(diagnostic, state.doc));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(line: number, column: number): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const anchor = from + [...text].slice(0, column - 1).join('').length;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }

  private stateFor({ name, text }: Module): EditorState {
    return EditorState.create({
      doc: text,
      extensions: [
        codeAppearance(`Source of ${fileOf(name)}`),
        emlLanguage,
        indentUnit.of('    '),
        indentService.of(indentAfter),
        lineNumbers(),
        EditorView.lineWrapping,
        highlightActiveLine(),
        highlightActiveLineGutter(),
        bracketMatching(),
        history(),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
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

function markFor({ span, severity, code, message, hint }: Diagnostic, doc: Text): Mark {
  return {
    from: Math.min(span.start, doc.length),
    to: Math.min(span.end, doc.length),
    severity,
    source: code,
    message: hint === undefined ? message : `${message}\n${hint}`,
  };
}
