import { type Bytes, encodeUtf8, lowerAscii } from '../../engine/protocol/bytes.ts';
import type { CommandSpec } from '../../engine/protocol/spec.ts';
import { DEFAULT_CONNECTION } from '../../engine/protocol/transcript.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import { inputsOf, pathTo, wholeStep } from '../../lessons/kit/path.ts';
import type { Turn } from '../session/queue.ts';
import type { Session } from '../session/session.ts';
import type { PlayerState } from './state.ts';

const looks = ['string', 'bitmap', 'hll', 'zset', 'geo'] as const;

function specOf({ useSpecs }: Session, input: Input): CommandSpec | undefined {
  const name = input.type === 'command' && lowerAscii(input.argv[0]!);
  return useSpecs.getState().find((spec) => spec.name === name);
}

/** The page must know a lesson's commands to find their keys. */
export async function learnCommands(session: Session, turn: Turn, { steps }: Lesson): Promise<void> {
  const inputs = inputsOf(steps.flatMap(wholeStep));
  if (inputs.some((input) => input.type === 'command' && !specOf(session, input))) await session.completeSpecs(turn);
}

function firstKeyOf(session: Session, input: Input): Bytes | undefined {
  const position = specOf(session, input)?.keys[0];
  return position && input.type === 'command' ? input.argv[position] : undefined;
}

export const keysOf = (session: Session, inputs: Input[]): Bytes[] =>
  inputs.flatMap((input) => firstKeyOf(session, input) ?? []);

const wordsBefore = (lesson: Lesson, index: number): Set<Bytes> =>
  new Set(inputsOf(pathTo(lesson, index)).flatMap((input) => ('argv' in input ? input.argv : [])));

/** Whether these inputs wrote a key that the way to a step never names. */
export function wroteStrayKey(session: Session, inputs: Input[], lesson: Lesson, index: number): boolean {
  const named = wordsBefore(lesson, index);
  const writes = inputs.filter((input) => specOf(session, input)?.flags.includes('write'));
  return keysOf(session, writes).some((key) => !named.has(key));
}

/** All the inputs that set a step's stage: its data, its terminals and its clock. */
export function stageFor(lesson: Lesson, index: number): Input[] {
  const { connections, clock } = lesson.steps[index]!;
  return [
    ...inputsOf(pathTo(lesson, index)),
    ...connections.map((connection): Input => ({ type: 'open', connection })),
    ...(clock === 'paused' ? [] : [{ type: 'clock', move: 'resume' } as const]),
  ];
}

/** Sets the switch on a key's picture as each step asks, however the student comes to it: by a link, a reload or undo. */
export function followInside({ screen }: Session, { usePlayer, useProgress, currentPlace }: PlayerState): void {
  let followed: string | undefined;
  function follow() {
    const place = currentPlace();
    const step = place && `${place.key} ${place.index}`;
    if (step === followed) return;
    followed = step;
    const inside = place?.step.inside;
    screen.showInside({
      isInside: inside && inside !== 'off',
      tab: inside === 'on' || inside === 'off' ? undefined : inside,
    });
  }
  usePlayer.subscribe(follow);
  useProgress.subscribe(follow);
}

/** Shows the picture that a step asks for, or else that of the first key that it uses. */
export function showPicture(session: Session, lesson: Lesson, index: number): void {
  const { showSubject, showKeyAs, shown } = session.screen;
  const step = lesson.steps[index]!;
  const look = looks.find((each) => each === step.picture);
  // In the lab, commands are run to see what they do to the servers, so the picture does not follow their keys.
  const isLab = step.picture !== 'transactions' && step.picture !== 'pubsub';
  if (step.picture && !look) return showSubject({ scene: step.picture }, isLab);
  const earlier = keysOf(session, inputsOf(pathTo(lesson, index)));
  const key = step.key ? encodeUtf8(step.key) : (keysOf(session, inputsOf(wholeStep(step)))[0] ?? earlier.at(-1));
  if (look && key !== undefined) showKeyAs(key, look);
  const connection = shown.connections.find(({ name }) => name === DEFAULT_CONNECTION);
  // A key that the lesson has yet to make would greet the student with "there is no such key".
  if (key === undefined || !connection || !wordsBefore(lesson, index).has(key)) return showSubject(undefined);
  showSubject({ server: connection.server, db: connection.db, key });
}
