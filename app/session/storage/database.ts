import { type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames, openDB } from 'idb';
import type { KeysSummary, StoredEntry } from '../../worker/protocol.ts';

/** The format of everything stored or exported. `docs/contributors/formats.md` describes it. */
export const FORMAT_VERSION = 2;

/** One stored copy of a workspace, which has several when two tabs have changed it, or after an import. */
export interface Head {
  version: number;
  copy: string;
  /** The workspace's id. */
  session: string;
  /** The number of its next entry. A tab that expects another has been overtaken. */
  next: number;
  savedAt: number;
  bytes: number;
  /** Not in format 1. */
  keys?: KeysSummary | undefined;
  /** The lost state that it stands for, so that no other tab stores that again too. */
  restores?: string | undefined;
}

export interface StoredRecord {
  version: number;
  json: string;
  /** Set when the record is first made. If it changes, the storage was cleared, and what is missing was not deleted. */
  birth?: string | undefined;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head; indexes: { session: string } };
  entries: {
    key: [copy: string, number: number];
    value: Omit<StoredEntry, 'rdb'> & { rdb?: Blob | ArrayBuffer | undefined };
  };
  records: { key: string; value: StoredRecord };
}

export type Database = IDBPDatabase<Schema>;

export const newName = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const entriesOf = (copy: string, from = 0): IDBKeyRange => IDBKeyRange.bound([copy, from], [copy, Infinity]);

/** `onLost` hears when the browser takes the database away, as it does to clear the site's data. */
export async function openDatabase(name: string, onLost: () => void): Promise<Database> {
  const database = await openDB<Schema>(name, 1, {
    upgrade(created) {
      created.createObjectStore('heads', { keyPath: 'copy' }).createIndex('session', 'session');
      created.createObjectStore('entries');
      created.createObjectStore('records');
    },
    blocking() {
      database.close();
      onLost();
    },
    terminated: onLost,
  });
  return database;
}

/** All of the work is written or none of it, and a failure gives its cause rather than a bare abort. */
export async function writeAtOnce<const Names extends StoreNames<Schema>[], Result>(
  database: Database,
  stores: Names,
  work: (transaction: IDBPTransaction<Schema, Names, 'readwrite'>) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction(stores, 'readwrite');
  const working = work(transaction);
  // If it has ended already, there is nothing to take back.
  working.catch(() => transaction.abort()).catch(() => undefined);
  const [worked, committed] = await Promise.allSettled([working, transaction.done]);
  if (worked.status === 'rejected') throw transaction.error ?? worked.reason;
  if (committed.status === 'rejected') throw committed.reason;
  return worked.value;
}
