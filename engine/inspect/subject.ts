import { isError } from '../protocol/reply.ts';
import type { RecordedCall } from './activity.ts';
import type { KeyAddress, Scene } from './scene.ts';

/** What the picture shows: a key, or a named scene such as `transactions`. */
export type Subject = KeyAddress | { scene: string };

export interface LatestSubject {
  subject: Subject;
  /** The input that made it so. */
  input: number;
}

const isAboutAccess = ({ name, how, reply, notes }: RecordedCall) =>
  (how === 'ran' && /^(acl\||auth$)/.test(name)) ||
  (isError(reply) && reply.text.startsWith('NOAUTH')) ||
  notes.some((note) => note.op === 'checked' && !note.isAllowed);

function subjectOfInput(calls: RecordedCall[]): Subject | undefined {
  const [first] = calls as [RecordedCall];
  if (calls.some(isAboutAccess)) return { scene: 'acl' };
  const spoilsWatch = calls.some(({ notes }) => notes.some(({ op }) => op === 'watch.touched'));
  if (first.how === 'queued' || first.group === 'transactions' || spoilsWatch) return { scene: 'transactions' };
  if (first.group === 'pubsub' && first.how === 'ran') return { scene: 'pubsub' };
  const touches = calls.flatMap(({ server, keys }) => keys.map((touched) => ({ server, ...touched })));
  const chosen =
    touches.find(
      ({ changes }) => changes.length > 0 && !changes.includes('rename_from') && !changes.includes('move_from'),
    ) ??
    touches.find(({ typeBefore }) => typeBefore !== undefined) ??
    touches[0];
  return chosen && { server: chosen.server, db: chosen.db, key: chosen.key };
}

/** What the latest command was about. Neither an expiry nor a replica's copy (client 0) takes the picture over. */
export function latestSubject({ activity }: Scene): LatestSubject | undefined {
  let calls = activity.calls.filter(({ how, client }) => how !== 'expired' && client !== 0);
  while (calls.length > 0) {
    const { input } = calls.at(-1)!;
    const start = calls.findIndex((call) => call.input === input);
    const subject = subjectOfInput(calls.slice(start));
    if (subject) return { subject, input };
    calls = calls.slice(0, start);
  }
  return undefined;
}
