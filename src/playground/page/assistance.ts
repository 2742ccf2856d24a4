/** The language service in the editor: completion, hover, go to definition and Format. */
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { activateHover, EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import type { Completions, Hover } from '../../index.js';
import { element } from './dom.js';

/** Each is about the module that is shown. */
export interface Assistant {
  complete(offset: number): Promise<Completions | undefined>;
  hover(offset: number): Promise<Hover | undefined>;
  goToDefinition(offset: number): void;
  format(): void;
}

export function assistance(assistant: Assistant): Extension {
  const atCursor = (action: (offset: number, view: EditorView) => void) => (view: EditorView) => {
    action(view.state.selection.main.head, view);
    return true;
  };
  // CodeMirror drops an answer that it is waiting for at any update, such as the arrival of diagnostics, and asks
  // again only for the mouse. So the keyboard's answer is fetched first, and is at hand when CodeMirror asks.
  let atHand: Tooltip | null = null;
  const explain = async (offset: number, view: EditorView): Promise<void> => {
    const { doc } = view.state;
    const tooltip = await tooltipFor(assistant, offset);
    if (!tooltip || view.state.doc !== doc || view.state.selection.main.head !== offset) return;
    atHand = tooltip;
    activateHover(view, offset, 1, { tooltip: hover });
    atHand = null;
  };
  const hover = hoverTooltip((_view, offset) => atHand ?? tooltipFor(assistant, offset), {
    hideOnChange: true,
  });
  return [
    autocompletion({ override: [(context) => completionsFor(assistant, context)], icons: false }),
    hover,
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'F12', run: atCursor((offset) => assistant.goToDefinition(offset)) },
      { key: 'Mod-i', run: atCursor((offset, view) => void explain(offset, view)) },
      { key: 'Shift-Alt-f', run: atCursor(() => assistant.format()) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        if (offset !== null) assistant.goToDefinition(offset);
        return offset !== null;
      },
    }),
  ];
}

async function completionsFor(
  assistant: Assistant,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  if (!context.explicit && !context.matchBefore(/[\w.]/)) return null;
  const completions = await assistant.complete(context.pos);
  if (!completions) return null;
  const options = completions.items.map(({ name, kind, signature }, index) => ({
    label: name,
    detail: signature ?? kind,
    // Of those that match equally well, the service's likeliest comes first.
    sortText: String(index).padStart(6, '0'),
  }));
  // A name that is whole needs no list, which would take the Enter that ends its line.
  const stem = context.state.sliceDoc(completions.span.start, context.pos);
  const isWhole = (text: string): boolean => options.some(({ label }) => label === text);
  if (!context.explicit && isWhole(stem)) return null;
  return { from: completions.span.start, options, validFor: (text) => /^\w+$/.test(text) && !isWhole(text) };
}

async function tooltipFor(assistant: Assistant, offset: number): Promise<Tooltip | null> {
  const hover = await assistant.hover(offset);
  if (!hover) return null;
  const { span, signature, comment, python } = hover;
  const dom = element('div', { className: 'about', role: 'status' });
  if (signature) dom.append(element('code', {}, signature));
  if (comment) dom.append(element('span', {}, comment));
  if (python) dom.append(element('code', { className: 'hint' }, `Python: ${python}`));
  return { pos: span.start, end: span.end, above: true, create: () => ({ dom }) };
}
