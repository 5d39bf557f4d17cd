import { asBytes, type Bytes } from '../protocol/bytes.ts';
import { valueTypes } from '../protocol/value-types.ts';
import { typeOf, type Value } from '../values/value.ts';
import { publish } from './pubsub.ts';
import type { Server } from './server.ts';

// The letters are those of `notify-keyspace-events`.
const genericEvents =
  'del expire persist rename_from rename_to move_from move_to copy_to restore ts.incrby ts.decrby'.split(' ');
const eventClasses = new Map([
  ...genericEvents.map((event) => [event, 'g'] as const),
  ...Object.entries({ expired: 'x', evicted: 'e', keymiss: 'm', new: 'n', overwritten: 'o', type_changed: 'c' }),
]);
export const CLASSES_OF_A = 'g$lshzxetda';

export function notifyKeyspace(
  server: Server,
  db: number,
  event: string,
  key: Bytes,
  value: Value | undefined,
  fields: readonly Bytes[] = [],
): void {
  const enabled = server.config['notify-keyspace-events'].replace('A', CLASSES_OF_A);
  // A module's event has a dot in its name, and may be about a key of any type, or none.
  const ofType = event.includes('.') ? 'd' : valueTypes[typeOf(value ?? 0)].eventClass;
  if (!enabled.includes(eventClasses.get(event) ?? ofType)) return;
  const send = (letter: string, kind: string, subject: string, message: string) => {
    if (enabled.includes(letter)) publish(server, 'channel', asBytes(`__${kind}@${db}__:${subject}`), asBytes(message));
  };
  send('K', 'keyspace', key, event);
  send('E', 'keyevent', event, key);
  if (fields.length === 0 || !/[STIV]/.test(enabled)) return;
  const listed = fields.map(withLength).join(',');
  send('S', 'subkeyspace', key, `${event}|${listed}`);
  send('T', 'subkeyevent', event, `${withLength(key)}|${listed}`);
  if (!key.includes('\n')) for (const field of fields) send('I', 'subkeyspaceitem', `${key}\n${field}`, event);
  send('V', 'subkeyspaceevent', `${event}|${key}`, listed);
}

const withLength = (name: Bytes) => `${name.length}:${name}`;
