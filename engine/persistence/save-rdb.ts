import { writeBytes } from '../protocol/bytes.ts';
import type { Database } from '../server/database.ts';
import type { Server } from '../server/server.ts';
import { countsFrequency, frequencyOf, idleMsOf } from '../server/usage.ts';
import { writeLibraries } from './payload.ts';
import { codecOf } from './rdb/codecs/index.ts';
import { Opcode, shifted, versionFor } from './rdb/format.ts';
import { RdbWriter } from './rdb/writer.ts';

const header = (version: number) => `REDIS${String(version).padStart(4, '0')}`;

/** Returns the highest type that it wrote. */
function writeDatabase(out: RdbWriter, { index, table }: Database, server: Server): number {
  const { dict, deadlines, usage } = table;
  const keepsIdleTime = /lr[um]$/.test(server.config['maxmemory-policy']);
  const keepsFrequency = countsFrequency(server);
  let highestType = 0;
  out.byte(Opcode.database);
  out.number(index);
  out.byte(Opcode.tableSizes);
  out.number(dict.size);
  out.number(deadlines.size);
  for (let slot = 0; slot < dict.size; slot++) {
    const key = dict.keyAt(slot);
    const value = dict.valueAt(slot);
    const deadline = deadlines.get(key);
    if (deadline !== undefined) {
      out.byte(Opcode.deadline);
      out.integer(shifted(deadline, out.shiftMs), 8);
    }
    if (keepsIdleTime) {
      out.byte(Opcode.idleSeconds);
      out.number(idleMsOf(server, usage[slot]!) / 1000);
    } else if (keepsFrequency) {
      out.byte(Opcode.frequency);
      out.byte(frequencyOf(server, usage[slot]!));
    }
    const codec = codecOf(value);
    const type = codec.typeOf(value);
    highestType = Math.max(highestType, type);
    out.byte(type);
    out.string(key);
    codec.write(out, value, type);
  }
  return highestType;
}

/**
 * All keys and function libraries as an RDB file, with the oldest version that can hold them, so that Redis 7 loads
 * most files too. `notes` become auxiliary fields, which Redis skips unless it knows them.
 * `shiftMs` is how far the reader's clock is ahead of the server's. The server is not changed.
 */
export function saveRdb(
  server: Server,
  notes: Record<string, string> = {},
  shiftMs = 0,
  isExact = false,
): Uint8Array<ArrayBuffer> {
  const out = new RdbWriter();
  out.shiftMs = shiftMs;
  out.isExact = isExact;
  out.bytes(header(0));
  for (const [name, text] of Object.entries({ ctime: String(Math.floor((server.now + shiftMs) / 1000)), ...notes })) {
    out.byte(Opcode.auxiliary);
    out.string(name);
    out.string(text);
  }
  writeLibraries(out, server.state.libraries.values());
  const types = server.dbs.map((db) => (db.size > 0 ? writeDatabase(out, db, server) : 0));
  out.byte(Opcode.end);
  writeBytes(out.written, 0, header(versionFor(Math.max(...types))));
  return out.seal();
}

/** For Keyspace's own storage, from which a server must go on just as it would have. */
export const saveExactly = (server: Server): Uint8Array<ArrayBuffer> => saveRdb(server, {}, 0, true);
