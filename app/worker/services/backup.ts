import * as z from 'zod/mini';
import { fromBuffer, toBuffer } from '../../../engine/protocol/bytes.ts';
import type { StoredEntry } from '../protocol.ts';

const FORMAT = 'keyspace-backup';

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  sessions: z.array(
    z.object({
      session: z.string(),
      version: z.number(),
      savedAt: z.number(),
      entries: z.array(
        z.object({
          now: z.number(),
          rdb: z.optional(z.string()),
          effects: z.optional(z.string()),
          parts: z.record(z.string(), z.string()),
          additions: z.optional(z.array(z.string())),
        }),
      ),
    }),
  ),
  records: z.record(z.string(), z.object({ version: z.number(), json: z.string() })),
});

type BackupFile = z.infer<typeof fileSchema>;

/** Stored work, as it lies in the database. Its file is the same as JSON, with each RDB in base 64. */
export interface Backup extends Pick<BackupFile, 'version' | 'records'> {
  sessions: (Omit<BackupFile['sessions'][number], 'entries'> & { entries: StoredEntry[] })[];
}

export async function encode({ sessions, ...rest }: Backup): Promise<Blob> {
  const asText = async ({ rdb, ...entry }: StoredEntry) => ({
    ...entry,
    rdb: rdb && btoa(fromBuffer(new Uint8Array(await rdb.arrayBuffer()))),
  });
  const written = sessions.map(async (session) => ({
    ...session,
    entries: await Promise.all(session.entries.map(asText)),
  }));
  return new Blob([JSON.stringify({ format: FORMAT, ...rest, sessions: await Promise.all(written) })]);
}

/** Undefined if the file is not a whole backup. */
export async function decode(file: Blob): Promise<Backup | undefined> {
  try {
    const { sessions, version, records } = fileSchema.parse(JSON.parse(await file.text()));
    const asStored = ({ rdb, ...entry }: BackupFile['sessions'][number]['entries'][number]) =>
      rdb ? { ...entry, rdb: new Blob([toBuffer(atob(rdb))]) } : entry;
    return {
      version,
      records,
      sessions: sessions.map((session) => ({ ...session, entries: session.entries.map(asStored) })),
    };
  } catch {
    return undefined;
  }
}
