import { type Bytes, detached } from '../../protocol/bytes.ts';
import type { StreamId } from '../../structures/stream-id.ts';

interface Remembered extends StreamId {
  recordedAt?: number;
}

/** Redis sweeps this often, so even a message with an ancient ID is remembered for a moment. */
const SWEEP_MS = 1000;

/** The messages that producers have lately added with XADD's IDMP, so that a resend is recognised. */
export interface Idempotency {
  seconds: number;
  /** For each producer. */
  mostMessages: number;
  /** By producer, then by message, the oldest first. */
  producers: Map<Bytes, Map<Bytes, Remembered>>;
  added: number;
  duplicates: number;
}

function forgetOld(record: Idempotency, producer: Bytes, now: number): void {
  const messages = record.producers.get(producer);
  if (!messages?.size) return;
  for (const [message, { ms, recordedAt = 0 }] of messages) {
    if (ms > now - record.seconds * 1000 || recordedAt > now - SWEEP_MS) return;
    messages.delete(message);
  }
  record.producers.delete(producer);
}

/** The entry that this message became, if it is still remembered. */
export function recall(record: Idempotency, producer: Bytes, message: Bytes, now: number): StreamId | undefined {
  forgetOld(record, producer, now);
  return record.producers.get(producer)?.get(message);
}

/** A producer counts as tracked from its first attempt, even one that the stream then refuses. */
export function track({ producers }: Idempotency, producer: Bytes): Map<Bytes, Remembered> {
  if (!producers.has(producer)) producers.set(detached(producer), new Map());
  return producers.get(producer)!;
}

export function remember(
  record: Idempotency,
  producer: Bytes,
  message: Bytes,
  { ms, seq }: StreamId,
  now: number,
): void {
  const messages = track(record, producer).set(detached(message), { ms, seq, recordedAt: now });
  if (messages.size > record.mostMessages) messages.delete(messages.keys().next().value!);
  record.added++;
}

export function countRemembered(record: Idempotency, now: number): { producers: number; messages: number } {
  let messages = 0;
  for (const [producer, remembered] of record.producers) {
    forgetOld(record, producer, now);
    messages += remembered.size;
  }
  return { producers: record.producers.size, messages };
}
