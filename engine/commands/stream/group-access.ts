import { type Bytes, untilNul } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { addInt64, type Int } from '../../protocol/integer.ts';
import type { Context } from '../../server/command.ts';
import { formatId, type StreamId } from '../../structures/stream-id.ts';
import type { Stream } from '../../values/stream.ts';
import type { Consumer, ConsumerGroup, Pending } from '../../values/stream/consumer-group.ts';

export const noSuchGroup = (key: Bytes, name: Bytes): never =>
  fail(`NOGROUP No such consumer group '${untilNul(name)}' for key name '${untilNul(key)}'`);

/** The delivery count after one more. XNACK's FATAL sets it to the greatest, where it stays. */
export const oneMore = ({ deliveries }: Pending): Int => addInt64(deliveries, 1) ?? deliveries;

/** An entry that was handed back can be claimed at once. */
export const isIdleFor = (pending: Pending, milliseconds: number, now: number): boolean =>
  !pending.consumer || milliseconds <= 0 || now - pending.deliveredAt >= milliseconds;

/** A group that a command works on. What it does there depends on the clock, so each step states its own effect. */
export class GroupAccess {
  readonly stream: Stream;
  readonly group: ConsumerGroup;

  constructor(
    private readonly context: Context,
    readonly key: Bytes,
    stream: Stream | undefined,
    name: Bytes,
    errorSuffix = '',
  ) {
    this.group =
      stream?.group(name) ??
      fail(`NOGROUP No such key '${untilNul(key)}' or consumer group '${untilNul(name)}'${errorSuffix}`);
    this.stream = stream!;
  }

  /** Creates it if need be, and notes that it has been seen. */
  consumer(name: Bytes): Consumer {
    const { server, db } = this.context;
    let consumer = this.group.consumers.find({ name });
    if (!consumer) {
      consumer = this.group.addConsumer(name, server.now);
      db.propagate(['XGROUP', 'CREATECONSUMER', this.key, this.group.name, name]);
      db.amended(this.key, this.stream, 'xgroup-createconsumer');
    }
    consumer.seenAt = server.now;
    return consumer;
  }

  /** Makes entries that exist pending for the consumer. */
  deliver(ids: readonly StreamId[], consumer: Consumer, deliveries: Int, at = this.context.server.now): void {
    const { key, group } = this;
    const { server, db } = this.context;
    for (const id of ids) group.assign(id, consumer, at, deliveries);
    const options = ['TIME', at, 'RETRYCOUNT', deliveries, 'FORCE', 'JUSTID'];
    if (db.propagates) db.propagate(['XCLAIM', key, group.name, consumer.name, 0, ...ids.map(formatId), ...options]);
    db.amended(key, this.stream, 'xclaim', 0);
    server.blocking.retryLater(db, key);
  }

  /** Drops a pending entry that is no longer in the stream. */
  forget(id: StreamId): void {
    if (!this.group.settle(id)) return;
    this.context.db.propagate(['XACK', this.key, this.group.name, formatId(id)]);
    this.context.db.amended(this.key, this.stream, 'xack');
  }

  cursorMoved(): void {
    const { name, lastDelivered, entriesRead = -1 } = this.group;
    const { db } = this.context;
    const { lastId, entriesAdded } = this.stream;
    // After a false ENTRIESREAD the count can pass the stream's own, at which SETID would cap it.
    const overshoots = entriesRead > entriesAdded;
    if (overshoots) db.propagate(['XSETID', this.key, formatId(lastId), 'ENTRIESADDED', entriesRead]);
    db.propagate(['XGROUP', 'SETID', this.key, name, formatId(lastDelivered), 'ENTRIESREAD', entriesRead]);
    if (overshoots) db.propagate(['XSETID', this.key, formatId(lastId), 'ENTRIESADDED', entriesAdded]);
    db.amended(this.key, this.stream, 'xreadgroup', 0);
  }

  /** Deliveries and cursor moves leave it to their command to say how many changes they are. */
  countChanges(count: number): void {
    this.context.server.state.changes += count;
  }
}
