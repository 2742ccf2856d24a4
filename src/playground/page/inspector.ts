import { EditorState } from '@codemirror/state';
import type { Analysis, RequestOf } from '../model/tasks.js';
import { codeAppearance, mountView } from './code-view.js';
import { find, notifyOf } from './dom.js';
import { excerptLanguage } from './highlight.js';
import { Lane } from './lane.js';
import { renderMarkdown } from './markdown.js';
import { Tabs } from './tabs.js';

const VIEWS = ['Python', 'AST', 'Trace', 'Sessions', 'README'] as const;
type View = (typeof VIEWS)[number];

const NEEDS_MENDING = '# This module has an error. See the list below the editor.';

/** The views beside the source. The sessions' view is only shown and hidden here. */
export class Inspector {
  private readonly tabs = new Tabs<View>(find('div', 'view-tabs'), (view) => this.select(view));
  private readonly host = find('div', 'viewer');
  private readonly viewer = mountView(this.host);
  private readonly tracer = new Lane();
  private view: View = 'Python';
  private analysis: Analysis | undefined;

  constructor(private readonly runToTrace: () => RequestOf<'trace'>) {}

  /** Starts afresh with a project. Only one that has a README gets its tab. */
  open(readme: string | undefined): void {
    const views = VIEWS.filter((view) => view !== 'README' || readme !== undefined);
    find('div', 'readme').replaceChildren(...renderMarkdown(readme ?? ''));
    this.analysis = undefined;
    this.tabs.fill(views);
    this.select(views.includes(this.view) ? this.view : 'Python');
  }

  showAnalysis(analysis: Analysis): void {
    this.analysis = analysis;
    this.refresh();
  }

  /** A trace costs a run, so it is made only while it is in view. */
  refreshTrace(): void {
    if (this.view !== 'Trace') return;
    this.tracer.stop();
    this.tracer
      .run('trace', this.runToTrace())
      .then((trace) => trace !== undefined && this.show(trace), notifyOf);
  }

  private select(view: View): void {
    this.view = view;
    this.tabs.select(view);
    this.tracer.stop();
    this.host.hidden = view === 'Sessions' || view === 'README';
    find('div', 'readme').hidden = view !== 'README';
    find('div', 'sessions').hidden = view !== 'Sessions';
    // EML's colours suit Python too, which shares its words, strings and numbers.
    const extensions = [codeAppearance(view), excerptLanguage, EditorState.readOnly.of(true)];
    this.viewer.setState(EditorState.create({ extensions }));
    this.refresh();
  }

  private refresh(): void {
    const { view, analysis } = this;
    if (!analysis) return;
    if (view === 'Python') this.show(analysis.python ?? NEEDS_MENDING);
    if (view === 'AST') this.show(analysis.tree ?? NEEDS_MENDING);
    this.refreshTrace();
  }

  /** Replaces only from the first difference on, so that the reader keeps their place. */
  private show(text: string): void {
    const shown = this.viewer.state.doc.toString();
    let from = 0;
    while (from < shown.length && shown[from] === text[from]) from++;
    this.viewer.dispatch({ changes: { from, to: shown.length, insert: text.slice(from) } });
  }
}
