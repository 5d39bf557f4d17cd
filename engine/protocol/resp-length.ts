import { isArray, isTagged, type Protocol, type Reply } from './reply.ts';
import { writeResp } from './resp-writer.ts';

/** The bytes of a reply or a command on the wire. Its strings are left out and counted, as together they may not fit in one. */
export function respLength(whole: Reply, protocol: Protocol = 2): number {
  let leftOut = 0;
  function hollow(reply: Reply): Reply {
    if (isArray(reply)) return reply.map(hollow);
    if (isTagged(reply) && 'items' in reply) return { ...reply, items: reply.items.map(hollow) };
    if (typeof reply !== 'string') return reply;
    leftOut += reply.length + String(reply.length).length - 1;
    return '';
  }
  return writeResp(hollow(whole), protocol).length + leftOut;
}
