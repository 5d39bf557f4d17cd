import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readText } from './read-text.ts';
import { runText as runTo } from './run.ts';

async function runText(text) {
  const parts = [];
  const warnings = await runTo(text, (part) => parts.push(part));
  return { transcript: parts.join(''), warnings };
}

describe('keyspace run', () => {
  test('prints a script as a transcript, with bytes escaped and errors kept', async () => {
    expect(await runText('# a comment\nRPUSH l 你\nLPOP l\nLPOP\n')).toEqual({
      transcript: `A> RPUSH l 你\n(integer) 1\nA> LPOP l\n"\\xe4\\xbd\\xa0"\nA> LPOP\n(error) ERR wrong number of arguments for 'lpop' command\n`,
      warnings: [],
    });
  });

  test('ignores written replies', async () => {
    expect((await runText('A> LLEN l\n(integer) 7\n')).transcript).toBe('A> LLEN l\n(integer) 0\n');
  });

  test('finds the commands in pasted text, and names what it drops or doubts', async () => {
    const { transcript, warnings } = await runText('Now make a list.\nRPUSH l a # one\n(integer) 1\nRPUSH l b #c\n');
    expect(transcript).toBe('A> RPUSH l a\n(integer) 1\nA> RPUSH l b #c\n(integer) 3\n');
    expect(warnings).toEqual([
      { line: 1, text: 'not run, as it reads as prose: Now make a list.' },
      { line: 4, text: 'the end of this line may be a comment, but was sent as data: RPUSH l b #c' },
    ]);
  });

  test('does not send what redis-cli answers by itself', async () => {
    const { transcript, warnings } = await runText('help set\nCLEAR\nPING\n');
    expect(transcript).toBe('A> PING\nPONG\n');
    expect(warnings.map(({ text }) => text)).toEqual([
      'not run, as only a terminal answers it: help set',
      'not run, as only a terminal answers it: CLEAR',
    ]);
  });

  test('writes as it goes, since all of the output may not fit in memory', async () => {
    const parts = [];
    await runTo('SETRANGE k 50000 x\nGET k\nGET k\nGET k', (part) => parts.push(part));
    expect(parts.filter((part) => part.includes('GET k'))).toHaveLength(3);
  });

  test('says so if there is nothing to run', async () => {
    expect((await runText('')).warnings).toEqual([{ line: 1, text: 'there is no command to run' }]);
  });

  test('skips a doubtful line that destroys data, and says so', async () => {
    const { transcript, warnings } = await runText('SET k 1\nflushall -> wipes every database\nDBSIZE');
    expect(transcript).toBe('A> SET k 1\nOK\nA> DBSIZE\n(integer) 1\n');
    expect(warnings).toEqual([{ line: 2, text: expect.stringContaining('would destroy data') }]);
  });

  test.each([
    ['BLPOP q 5', 'A> BLPOP q 5\nA<\n(nil)\n'],
    ['SET k v EX 9\nBLPOP q 5\nTTL k', 'A> SET k v EX 9\nOK\nA> BLPOP q 5\nA<\n(nil)\nA> TTL k\n(integer) 4\n'],
    [
      'XREAD BLOCK 10 STREAMS s $\nBZPOPMIN z 1',
      'A> XREAD BLOCK 10 STREAMS s $\nA<\n(nil)\nA> BZPOPMIN z 1\nA<\n(nil)\n',
    ],
    ['B> BLPOP q 5\nA> RPUSH q x', 'B> BLPOP q 5\nA> RPUSH q x\n(integer) 1\nB<\n1) "q"\n2) "x"\n'],
    ['BLPOP q 5\n@clock +1s\n@interrupt A\nPING', 'A> BLPOP q 5\nA> @clock +1s\nA> @interrupt A\nA> PING\nPONG\n'],
  ])('waits out a timeout only when nothing else can come first: %j', async (text, transcript) => {
    expect(await runText(text)).toEqual({ transcript, warnings: [] });
  });

  test('warns of what did not run', async () => {
    const { warnings } = await runText('A> RPUSH l "x\nB> BLPOP q 0\nB> LLEN q\nA> MULTI\n');
    expect(warnings.map(({ line, text }) => `${line}: ${text}`)).toEqual([
      '1: a quote is not closed, or has no space after it, so the line was not sent',
      '2: B is still blocked at the end, so its later commands did not run',
      '4: A ends inside MULTI, so its queued commands did not run',
    ]);
  });
});

describe('reading a file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'keyspace-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const saved = (bytes) => {
    writeFileSync(join(folder, 'script.txt'), bytes);
    return readText(join(folder, 'script.txt'));
  };

  test.each(['utf8', 'utf16le'])('takes %s with a byte-order mark', async (encoding) => {
    expect(await saved(Buffer.from('\ufeffGET 名', encoding))).toBe('GET 名');
  });

  test('names the cause when it cannot', async () => {
    await expect(saved(Buffer.from('GET \xc3\xfb', 'latin1'))).rejects.toThrow('it is not UTF-8 text');
    await expect(readText(join(folder, 'absent.txt'))).rejects.toThrow(/absent.txt: there is no such file/);
    await expect(readText('homework.zip')).rejects.toThrow('it is a zip');
    await expect(readText(folder)).rejects.toThrow('it is a folder');
  });
});
