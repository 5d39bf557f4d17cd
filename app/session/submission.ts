import type { Input } from '../../engine/workspace/workspace.ts';
import type { Batch, FreshStart, Printed, Update } from '../worker/protocol.ts';

export interface Submission {
  inputs: readonly Input[];
  /** How each command is echoed, by its place in `inputs`. Without these, nothing is printed or logged. */
  lines?: readonly (string | undefined)[];
  /** See `Batch`. An input of these with no line is not logged. */
  times?: readonly number[];
  /** Off for bulk work, which the pictures do not replay. */
  traced?: boolean;
  /** It is undone together with what came before it. So is a submission without `lines`, unless it says otherwise. */
  joins?: boolean;
  /** It is the teacher's own, so the page's list of allowed commands does not apply. */
  unrestricted?: boolean;
  /** The page is not drawn again for it. Whoever sends such batches follows them with a `tick`. */
  unseen?: boolean;
  /**
   * It comes from the relay's clients, and if it is `unseen` it is stored only before the next thing is drawn. While they
   * are `waiting`, it ends early once its replies are large. They have been `answered` by the engine's `runAhead`.
   */
  relayed?: 'waiting' | 'answered';
  /** Its step's name on the timeline, if not its first line. */
  label?: string;
  /** Empties the workspace first. */
  restart?: FreshStart;
}

/** A batch that has run. */
export interface Applied extends Batch {
  lines: Submission['lines'];
  unseen: Submission['unseen'];
  results: Printed[];
  /** The inputs of a relayed batch that did not run. */
  unrun: readonly Input[];
  wires: Update['wires'];
  status: Update['status'];
}

/** Lets time pass, and brings the page up to date. */
export const tick: Submission = { inputs: [{ type: 'tick' }], lines: [] };

/** The name of the step of undo that it begins, unless it joins the one before. */
export function stepBegunBy({ restart, label, lines, inputs, joins = !lines }: Submission): string | undefined {
  if (joins) return undefined;
  return restart ? 'restart' : (label ?? lines?.[0] ?? inputs[0]?.type ?? 'clock');
}

/** Whatever the student sends, typed, pasted or in a script, takes the list of allowed commands to the engine. */
export function restricted(submission: Submission, allowed: readonly string[] | undefined): Submission {
  if (!allowed || !submission.lines || submission.unrestricted) return submission;
  const inputs = submission.inputs.map((input) => (input.type === 'command' ? { ...input, allowed } : input));
  return { ...submission, inputs };
}
