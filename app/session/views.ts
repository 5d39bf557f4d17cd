import { createContext, use, useId, useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { View } from '../../engine/inspect/scene.ts';
import type { Openings, SentBatch, Update, ViewResult, Watch, Watches } from '../worker/protocol.ts';
import { inTurn, link, stoppable } from './link.ts';
import { useSession } from './store.ts';

/** The views on screen. Every update brings them all afresh, in the message that brings the reply. */
const watches: Watches = {};

/** With these the worker foresees what the next picture will ask, so that it is drawn together with its reply. */
const openings: Openings = {};
let foreseen: Update['foreseen'] = {};

const useResults = create<Record<string, ViewResult>>(() => ({}));
const due = new Set<string>();

const isUnfinished = (result: ViewResult) =>
  'value' in result && (result.value as { unfinished?: boolean } | undefined)?.unfinished;

/** Sends a batch, and with it asks for all that the page will draw, unless it is to stay as it is. */
export function applyWatched(batch: SentBatch, isSeen: boolean): Promise<Update> {
  foreseen = {};
  return isSeen ? link.apply(batch, watches, openings) : link.apply(batch);
}

export function showUpdate(update: Update): void {
  foreseen = update.foreseen;
  showViews(update.views);
}

function showViews(results: Record<string, ViewResult>): void {
  const wanted = Object.entries(results).filter(([id]) => id in watches);
  useResults.setState(Object.fromEntries(wanted));
  for (const [id, result] of wanted) if (isUnfinished(result)) refresh(id);
}

function refresh(id: string): void {
  if (due.size === 0) {
    void inTurn(async (engine) => {
      const asked = Object.entries(watches).filter(([each]) => due.has(each));
      due.clear();
      showViews(await stoppable(engine.look(Object.fromEntries(asked))));
    });
  }
  due.add(id);
}

/** For after a service has replaced a scratch workspace. */
export const refreshViews = (): void => Object.keys(watches).forEach(refresh);

const loads = new Map<string, Promise<void>>();

/** Out of turn, so that commands never wait for a download. A failure shows when the view is drawn. */
function load(name: string): Promise<void> {
  if (!loads.has(name))
    loads.set(
      name,
      link.loadView(name).catch(() => undefined),
    );
  return loads.get(name)!;
}

/** Makes the views inside it look at another workspace than the session's: an exercise's goal, say. */
export const WorkspaceScope = createContext<string | undefined>(undefined);

/**
 * Keeps a view from `engine/inspect/views` current: `useView<typeof listView>('list', params)`. It is undefined at
 * first, and keeps its last result while new params are on their way. The params must be plain JSON.
 */
export function useView<Inspect extends View>(
  name: string,
  params: Parameters<Inspect>[1],
): ReturnType<Inspect> | undefined {
  const id = useId();
  const sessionId = useSession((session) => session.id);
  const workspace = use(WorkspaceScope) ?? sessionId;
  const request = JSON.stringify({ workspace, name, params });

  useLayoutEffect(() => {
    const watch: Watch = JSON.parse(request);
    if (!(id in watches) && (watch.params as { key?: string } | undefined)?.key !== undefined) {
      openings[watch.name] = watch.params as object;
    }
    if (foreseen[request]) {
      watches[id] = watch;
      return showViews({ [id]: foreseen[request] });
    }
    let isCurrent = watch.workspace !== '';
    void load(watch.name).then(() => {
      if (!isCurrent) return;
      watches[id] = watch;
      refresh(id);
    });
    return () => void (isCurrent = false);
  }, [id, request]);

  useLayoutEffect(
    () => () => {
      Reflect.deleteProperty(watches, id);
      useResults.setState(({ [id]: _, ...others }) => others, true);
    },
    [id],
  );

  const result = useResults((results) => results[id] ?? foreseen[request]);
  if (result && 'failure' in result) throw new Error(result.failure);
  return result?.value as ReturnType<Inspect> | undefined;
}

/** Asks a view once. */
export async function look<Inspect extends View>(
  name: string,
  params: Parameters<Inspect>[1],
): Promise<ReturnType<Inspect>> {
  await load(name);
  const { once } = await inTurn((engine) =>
    engine.look({ once: { workspace: useSession.getState().id, name, params } }),
  );
  if ('failure' in once!) throw new Error(once.failure);
  return once!.value as ReturnType<Inspect>;
}
