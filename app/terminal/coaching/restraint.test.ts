import { expect, test } from 'vitest';
import { student } from '../../../engine/assist/coaching/testing/student.ts';
import { commandTable } from '../../../engine/commands/index.ts';
import { parseTranscript } from '../../../engine/protocol/parse-transcript.ts';
import { courseFiles } from '../../../lessons/course-files.ts';
import { wholeStep } from '../../../lessons/kit/path.ts';
import { exampleScript, topicsOf } from '../../reference/topics.ts';

/** The notes on the lines that Redis took, but for deprecated commands and for transactions that went wrong. */
async function notesOn(script) {
  const { workspace, send, noteOn } = student();
  const notes = [];
  for (const { input, command, connection, isUnseen } of script) {
    if (input && (input.type !== 'command' || isUnseen)) await workspace.run(input);
    else if (command) {
      const exchange = send(command, connection);
      const note = !exchange.isError && (await noteOn(exchange));
      if (note && !/^(deprecated|noRollback|watchedKeyChanged)$/.test(note.rule))
        notes.push(`${note.rule}: ${command}`);
    }
  }
  return notes;
}

const unseen = (script) => script.map((line) => ({ ...line, isUnseen: true }));

test("the reference's examples get no notes", async () => {
  const notes = [];
  for (const topic of topicsOf(commandTable.specs).filter(({ labSyntax }) => !labSyntax))
    notes.push(...(await notesOn(parseTranscript(exampleScript(topic)))));
  expect(notes).toEqual([]);
});

test('the course gets notes only where it shows that very surprise', async () => {
  const notes = [];
  for (const { id, lesson } of courseFiles('en')) {
    const script = [
      ...unseen(lesson.setup),
      ...lesson.steps.flatMap((step) => [...unseen(step.setup), ...wholeStep(step)]),
    ];
    notes.push(...(await notesOn(script)).map((note) => `${id}: ${note}`));
  }
  expect(notes).toEqual([
    'expiry: timeInThePast: PEXPIREAT sale 1000',
    'strings: otherCase: DECRBY VIEW 1',
    'caching: ttlCleared: SET token:abc user:3',
    'bitmaps: rangeInBytes: BITCOUNT gym:mei 0 2',
    'find-the-mistake: timeInThePast: PEXPIREAT code 60000',
    'find-the-mistake: rangeInBytes: BITCOUNT sign 0 6',
    'json: jsonNoMatch: JSON.GET shop $.phone',
    'json: jsonNoParent: JSON.SET shop $.hours.from 9',
    'arrays: arrayLength: ARLEN lockers',
  ]);
});
