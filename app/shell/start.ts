import { undoRepliesToo } from '../editor/replies.ts';
import { translated, useLanguage } from '../i18n/catalogue.ts';
import { progressRecord } from '../lesson/progress-record.ts';
import { lessonSlots } from '../lesson/slots.ts';
import { currentPlace, follow, player, useProgress } from '../lesson/store.ts';
import { detectRelay } from '../programs/detect.ts';
import { isNotDownloaded, Stopped } from '../session/link.ts';
import { session, useSession } from '../session/store.ts';
import { openAskedTool } from '../teacher/open.ts';
import { historyRecord, useHistory } from '../terminal/history.ts';
import { slots, type TerminalSlots } from '../terminal/slots.ts';
import { sayNotLoaded } from '../ui/dialogs.tsx';
import { showPane } from '../ui/layout.ts';
import { onDemand } from '../ui/on-demand.tsx';
import {
  isEmbedded,
  isOnPlatform,
  isRestricted,
  optionsOf,
  pageAddress,
  pageOptions,
  presentAddress,
} from '../ui/page-options.ts';
import { reloadPage } from '../ui/reload.ts';
import { openDataFile, openGuide } from './actions.ts';
import { showFirstKey } from './first-key.ts';
import { keepForOffline } from './offline.ts';
import { fetchAsked, openAsked } from './open-asked.ts';
import { prepareToPrint } from './printing.ts';
import { watchSaving } from './saved-work/watch.ts';
import { noticeFailedStart } from './start-notice.ts';

const bringsContent = (options: URLSearchParams) =>
  ['open', 'text', 'data', 'scorm'].some((name) => options.has(name)) || /[./]|^all$/.test(options.get('lesson') ?? '');

async function arrive(address: Pick<URL, 'search' | 'hash'>): Promise<void> {
  const scorm = isOnPlatform ? await translated(import('../teacher/export/scorm/report.ts')) : undefined;
  await (await translated(import('./arrive.ts'))).arrive(address, { prepare: scorm?.reportToPlatform });
}

const reopen = async () => (await translated(import('./arrive.ts'))).openAddress(pageAddress, { afresh: true });

/** After Back or Forward, or a link that differs only in its fragment, none of which loads the page again. */
async function followHistory(): Promise<void> {
  const address = presentAddress();
  const options = optionsOf(address);
  if (bringsContent(options)) await follow(() => arrive(address));
  else if (history.state) await follow(() => openAsked(options));
  if (currentPlace()) showPane('lesson');
}

const editorFiles = () => translated(import('../editor/files.ts'));

/** Joins the features to each other and to the session. */
function wire(): void {
  const firstWorkspace = new Promise<void>((resolve) => useSession.subscribe(({ id }) => id !== '' && resolve()));
  Object.assign(slots, {
    ready: Promise.all([session.start(), firstWorkspace]),
    Help: onDemand(() => import('../reference/HelpCard.tsx')),
    edit: async (file, text) => (await editorFiles()).openInEditor(file, text),
    editEval: async (line) => (await editorFiles()).openEval(line),
    loadData: openDataFile,
    currentPlace,
  } satisfies TerminalSlots);
  lessonSlots.openGuide = openGuide;
  watchSaving(slots.ready);
  void session.records.keep(historyRecord, useHistory);
  undoRepliesToo();
  useSession.subscribe(({ id }, before) => id !== before.id && void showFirstKey());
  useLanguage.subscribe(() => void player.translate());
  addEventListener('unhandledrejection', (event) => {
    if (isNotDownloaded(event.reason)) sayNotLoaded();
    // Whoever was waiting on stopped work has nothing left to do. In WebKit, Monaco cancels some at every click.
    else if (!(event.reason instanceof Stopped || event.reason?.name === 'Canceled')) return;
    event.preventDefault();
  });
}

/** Opens what the address asks for. Only a built-in lesson or the sandbox needs no more code. */
export async function start(): Promise<void> {
  wire();
  noticeFailedStart(slots.ready);
  const isFramed = parent !== window;
  if (import.meta.env.MODE === 'release' && !isFramed && !isEmbedded) keepForOffline();
  if (!isFramed) prepareToPrint();
  if (isRestricted)
    void translated(import('../teacher/embed/allowed-note.tsx')).then(({ explainRefusals }) => explainRefusals());
  fetchAsked(pageOptions);
  await session.records.keep(progressRecord, useProgress);

  if (isEmbedded) addEventListener('hashchange', () => reloadPage());
  else addEventListener('popstate', () => void followHistory());
  await follow(() =>
    bringsContent(pageOptions) || (isFramed && pageOptions.has('step')) ? arrive(pageAddress) : openAsked(pageOptions),
  );
  openAskedTool();
  const question = pageOptions.get('interview');
  if (question !== null) void openGuide({ name: 'interview', question });
  const host = pageOptions.get('host');
  if (host && isFramed) (await translated(import('../teacher/embed/bridge.ts'))).serveHost(host, reopen);
  await detectRelay();
}
