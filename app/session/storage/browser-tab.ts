import { unwrap } from 'idb';
import { isEmbedded, isOnPlatform } from '../../ui/page-options.ts';
import { referrer } from '../../ui/reload.ts';
import { readSaved, writeSaved } from '../../ui/saved.ts';
import { type Database, newName, openDatabase } from './database.ts';
import { ownName, rememberPerson } from './person.ts';
import type { Tab } from './storage.ts';

/** Whether the page's other frames leave this one its name. A browser that will not say is taken to agree. */
function ownsName(): boolean {
  try {
    const first = (parent as unknown as Record<string, Window | undefined>)[window.name];
    return first === undefined || first === window;
  } catch {
    return true;
  }
}

/** A frame has a database of its own, so its host can never reach the student's work, nor one embed another's. */
function databaseName(): string {
  // A platform launches one package from many addresses.
  if (isOnPlatform) return 'keyspace-scorm';
  if (parent === window && !isEmbedded) return 'keyspace';
  const place = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
  // A name outlasts a new wording of the lesson in the fragment, and a new frame higher up the page.
  const which = window.name && ownsName() ? [window.name] : [window.name, location.hash, place];
  return `keyspace-embed ${JSON.stringify([referrer(), location.search, ...which])}`;
}

/** Once, since a frame's address and place may change before it has to connect again. */
const DATABASE = ownName(databaseName());

/** WebKit freezes a page for the Back button with its transactions open, and those of every other page wait for them. */
function releasedOnLeaving(database: Database): Database {
  const raw = unwrap(database);
  const begin = raw.transaction.bind(raw);
  const open = new Set<IDBTransaction>();
  raw.transaction = (...request) => {
    const transaction = begin(...request);
    open.add(transaction);
    transaction.oncomplete = transaction.onabort = () => open.delete(transaction);
    return transaction;
  };
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    raw.close();
    for (const transaction of open) {
      try {
        transaction.abort();
      } catch {
        // It is being committed, and ends by itself.
      }
    }
  });
  return database;
}

/**
 * WebKit refuses a Blob in a private window, and the database that it refused can then hang for good. So the question is put
 * to one that is thrown away.
 */
async function askAboutBlobs(): Promise<boolean> {
  const name = `keyspace-probe ${newName()}`;
  const probe = await openDatabase(name, () => undefined);
  const { store, done } = probe.transaction('entries', 'readwrite');
  done.catch(() => undefined);
  try {
    await store.put({ now: 0, parts: {}, rdb: new Blob(['REDIS']) }, [name, 0]);
    return true;
  } catch (failure) {
    if (String(failure).includes('preparing Blob')) return false;
    throw failure;
  } finally {
    probe.close();
    indexedDB.deleteDatabase(name);
  }
}

let takesBlobs: boolean | undefined;
const plainRdbs = new WeakMap<Blob, ArrayBuffer>();

const ASK_AGAIN_MS = 500;
const LOADING = 'loading';
const DELETED = 'keyspace.deleted';

/** A tab's own history entry survives its reloads, and no other tab shares it. */
const notes = (): Record<string, string> => history.state?.copies ?? {};

let latestNotes = notes();

const writeNotes = (copies: Record<string, string>) =>
  history.replaceState({ ...history.state, copies: (latestNotes = copies) }, '');

// Back returns to an earlier lesson, but not to the copies that the tab then used. A new fragment's entry starts empty.
addEventListener('popstate', () => history.state && writeNotes({ ...notes(), ...latestNotes }));

export const browserTab: Tab = {
  // Under a page with no origin, such as `about:blank`, Chromium never answers a frame's first request and refuses the
  // next. A time limit instead would take a slow disk for a refusal.
  openDatabase: (onLost) =>
    new Promise<Database>((resolve, reject) => {
      rememberPerson();
      const ask = async () => releasedOnLeaving(await openDatabase(DATABASE, onLost));
      const timer = setTimeout(() => ask().then(resolve, reject), ASK_AGAIN_MS);
      void ask()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }),

  async storable(rdb) {
    if ((takesBlobs ??= await askAboutBlobs())) return rdb;
    if (!plainRdbs.has(rdb)) plainRdbs.set(rdb, await rdb.arrayBuffer());
    return plainRdbs.get(rdb)!;
  },

  noteOn: (name) => notes()[name],

  note(name, value) {
    if (notes()[name] !== value) writeNotes({ ...notes(), [name]: value });
  },

  // Locks are missing without HTTPS, and refused in a sandboxed frame.
  hold: (copy) =>
    new Promise<() => void>((resolve, reject) => {
      navigator.locks.request(copy, { mode: 'shared' }, () => new Promise<void>(resolve)).catch(reject);
    }).catch(() => () => undefined),

  heldCopies: async () => (await navigator.locks?.query().catch(() => undefined))?.held?.map(({ name }) => name!),

  announceDeleted: (copy) => new BroadcastChannel(DELETED).postMessage(copy),

  onDeleted(listener) {
    try {
      new BroadcastChannel(DELETED).onmessage = ({ data }) => listener(data);
    } catch {
      // Firefox refuses a channel wherever it denies storage.
    }
  },

  isMarkedLoading: (copy) => readSaved(LOADING) === copy,

  markLoading(copy) {
    const unmark = () => {
      writeSaved(LOADING, '');
      removeEventListener('pagehide', unmark);
    };
    writeSaved(LOADING, copy);
    addEventListener('pagehide', unmark);
    return unmark;
  },
};
