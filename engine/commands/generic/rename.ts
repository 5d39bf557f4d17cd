import { errors, fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import { valueTypes } from '../../protocol/value-types.ts';
import type { Args } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { restoreValue } from '../../values/restore.ts';
import type { ClassOf } from '../../values/stored-object.ts';
import { keepingEncoding, memoryOf, snapshotValue, typeOf, unlinked } from '../../values/value.ts';

function renameKey(db: Database, args: Args, replaces: boolean): boolean {
  const key = args.key();
  const newKey = args.key();
  const value = db.findToWrite(key) ?? fail(errors.noSuchKey);
  if (key === newKey) return false;
  const old = db.findToWrite(newKey);
  if (old !== undefined && !replaces) return false;
  if (old !== undefined) db.vacate(newKey);
  db.transfer(key, db, newKey, 'rename');
  if (typeof value === 'object' && value.relink) {
    value.relink(
      key,
      (other) => db.find(other),
      (other) => db.open(other, value.constructor as ClassOf<typeof value>),
    );
    db.table.rebook(newKey, value);
  }
  db.noteReplaced(newKey, old, value);
  return true;
}

export const rename = command({
  syntax: 'RENAME key newkey:key',
  flags: ['write'],
  keyUse: ['RW access delete', 'OW update'],
  run({ db }, args) {
    renameKey(db, args, true);
    return ok;
  },
});

export const renamenx = command({
  syntax: 'RENAMENX key newkey:key',
  flags: ['write', 'fast'],
  keyUse: ['RW access delete', 'OW insert'],
  run: ({ db }, args) => Number(renameKey(db, args, false)),
});

export const move = command({
  syntax: 'MOVE key db:integer',
  flags: ['write', 'fast'],
  keyUse: 'RW access update',
  run({ server, db }, args) {
    const key = args.key();
    const target = server.database(args.int32());
    if (target === db) fail(errors.sameObject);
    if (db.findToWrite(key) === undefined || target.findToWrite(key) !== undefined) return 0;
    db.transfer(key, target, key, 'move');
    return 1;
  },
});

export const copy = command({
  syntax: 'COPY source:key destination:key [DB destination-db:integer] [REPLACE]',
  flags: ['write', 'denyoom'],
  keyUse: ['RO access', 'OW update'],
  run({ server, db }, args) {
    const [key, newKey] = [args.key(), args.key()];
    let target = db;
    let replaces = false;
    while (args.left > 0) {
      if (args.oneOf('DB', 'REPLACE') === 'DB') target = server.database(args.int32());
      else replaces = true;
    }
    if (target === db && key === newKey) fail(errors.sameObject);
    const value = db.find(key);
    if (value === undefined) return 0;
    const old = target.findToWrite(newKey);
    if (old !== undefined && !replaces) return 0;
    if (valueTypes[typeOf(value)].refusesCopy) fail('ERR not supported for this module key');
    server.budget.reserve(memoryOf(newKey, value), typeof value === 'object' ? value.size : 1);
    target.vacate(newKey);
    const duplicate = target.put(
      newKey,
      keepingEncoding(restoreValue(snapshotValue(unlinked(value)), server), key, newKey),
    );
    if (typeof duplicate === 'object') duplicate.tables?.fit();
    if (typeof duplicate === 'object') duplicate.shrinkToFit?.();
    target.setDeadline(newKey, db.deadline(key));
    target.changed(newKey, duplicate, 'copy_to');
    target.noteReplaced(newKey, old, duplicate);
    return 1;
  },
});
