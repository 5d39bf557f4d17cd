import type { Bytes } from '../../protocol/bytes.ts';
import type { StreamId } from '../../structures/stream-id.ts';
import type { StreamEntry } from '../../structures/stream-log.ts';

export type StreamEvent =
  | { op: 'stream.add'; id: StreamId }
  | { op: 'stream.remove'; entry: StreamEntry }
  | { op: 'stream.trim'; count: number; nodes: number }
  | { op: 'stream.read'; first: StreamId; last: StreamId; count: number }
  | { op: 'stream.cursor'; group: Bytes; to: StreamId }
  /** `from` is the consumer that held it until now. With no `consumer`, it was handed back to the group. */
  | { op: 'stream.pending'; group: Bytes; id: StreamId; consumer: Bytes | undefined; from: Bytes | undefined }
  | { op: 'stream.settled'; group: Bytes; id: StreamId; from: Bytes | undefined };
