import { doubleText } from './double.ts';
import { isArray, isTagged, type Protocol, type Reply, type TaggedReply } from './reply.ts';

const bulk = (bytes: string): string => '$' + bytes.length + '\r\n' + bytes + '\r\n';

const isDouble = (item: Reply): item is TaggedReply & { kind: 'double' } => isTagged(item) && item.kind === 'double';
const spelled = (item: Reply): Reply => (isDouble(item) ? doubleText(item) : item);

/** A reply as it goes on the wire, one char per byte. A command is written the same way, as an array of strings. */
export function writeResp(reply: Reply, protocol: Protocol = 2): string {
  if (typeof reply === 'string') return bulk(reply);
  if (typeof reply === 'object') {
    if (reply === null) return protocol === 3 ? '_\r\n' : '$-1\r\n';
    if (!isArray(reply)) return writeTagged(reply, protocol);
    // RESP2 sends a vector's doubles as strings, which are quicker in a run.
    const items = protocol === 2 && isDouble(reply[0] ?? null) ? reply.map(spelled) : reply;
    return aggregate('*', items.length, items, protocol);
  }
  if (typeof reply === 'boolean') return protocol === 3 ? (reply ? '#t\r\n' : '#f\r\n') : reply ? ':1\r\n' : ':0\r\n';
  return ':' + reply + '\r\n';
}

/** What stands between two short bulk strings, by the second one's length. */
const joints = Array.from({ length: 256 }, (_, length) => ['\r\n$', length, '\r\n'].join(''));

/** In a run of strings, each costs two concatenations rather than five, which is worth over 20% of a long LRANGE. */
function writeAll(items: readonly Reply[], protocol: Protocol): string {
  let wire = '';
  for (let at = 0; at < items.length;) {
    let item = items[at++]!;
    if (typeof item !== 'string') {
      wire += writeResp(item, protocol);
      continue;
    }
    wire += '$' + item.length + '\r\n' + item;
    for (; at < items.length && typeof (item = items[at]!) === 'string' && item.length < joints.length; at++) {
      wire = wire + joints[item.length] + item;
    }
    wire += '\r\n';
  }
  return wire;
}

const aggregate = (marker: string, count: number, items: readonly Reply[], protocol: Protocol): string =>
  marker + count + '\r\n' + writeAll(items, protocol);

function writePairs(items: readonly Reply[]): string {
  let wire = '*' + items.length / 2 + '\r\n';
  for (let i = 0; i < items.length; i += 2) wire += '*2\r\n' + writeResp(items[i]!, 3) + writeResp(items[i + 1]!, 3);
  return wire;
}

function writeTagged(reply: TaggedReply, protocol: Protocol): string {
  const typed = protocol === 3;
  switch (reply.kind) {
    case 'status':
      return '+' + reply.text + '\r\n';
    case 'error':
      return '-' + reply.text + '\r\n';
    case 'nilArray':
      return typed ? '_\r\n' : '*-1\r\n';
    case 'double':
      return typed ? ',' + doubleText(reply) + '\r\n' : bulk(doubleText(reply));
    case 'bigNumber':
      return typed ? '(' + reply.text + '\r\n' : bulk(reply.text);
    case 'verbatim':
      return typed ? `=${reply.text.length + 4}\r\n${reply.format}:${reply.text}\r\n` : bulk(reply.text);
    case 'sequence':
      return writeAll(reply.items, reply.protocol ?? protocol);
  }
  const { kind, items } = reply;
  if (!typed) return aggregate('*', items.length, items, 2);
  if (kind === 'pairs') return writePairs(items);
  return kind === 'map'
    ? aggregate('%', items.length / 2, items, 3)
    : aggregate(kind === 'set' ? '~' : '>', items.length, items, 3);
}
