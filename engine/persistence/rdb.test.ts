import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { fromBuffer, toBuffer } from '../protocol/bytes.ts';
import { splitArgs } from '../protocol/cli-args.ts';
import { writeResp } from '../protocol/resp-writer.ts';
import { browserLimits } from '../server/limits.ts';
import { session } from '../testing/session.ts';
import { loadRdb, RdbError, saveRdb } from './index.ts';
import { persistence } from './part.ts';
import { crc64 } from './rdb/crc64.ts';
import { readListpack, writeListpack } from './rdb/packed.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/redis-${name}`, import.meta.url));
const newest = fixture('8.8.rdb');
const withoutChecksum = (text) => toBuffer(text + '\0'.repeat(8));

function loaded(file, options?) {
  const played = session();
  return { ...played, server: played.workspace.main, report: loadRdb(played.workspace.main, file, options) };
}

/** A refusal, after checking that it changed nothing. */
function refusalOf(file, host?) {
  const { workspace, send } = session({ host });
  send('SET mine 1');
  const stateOf = () => [workspace.main.snapshot(), { ...workspace.main.budget }];
  const before = stateOf();
  try {
    loadRdb(workspace.main, file);
  } catch (thrown) {
    expect(stateOf()).toEqual(before);
    return thrown;
  }
}

beforeAll(() => persistence.load());

describe.each(['6.2', '7.0', '7.2', '7.4', '8.6', '8.8'])('a file from Redis %s', (version) => {
  const expected = JSON.parse(fixture(`${version}.json`));
  async function repliesOf({ workspace }) {
    const replies = {};
    for (const line in expected) {
      const [{ reply }] = await workspace.run({ type: 'command', connection: 'A', argv: splitArgs(line) });
      replies[line] = writeResp(reply);
    }
    return replies;
  }

  test('holds what Redis 8.8 finds in it, also when saved and loaded again', async () => {
    const first = loaded(fixture(`${version}.rdb`));
    expect(first.report.notes.get('redis-ver')).toMatch(version);
    expect([...first.server.state.libraries.keys()]).toEqual(version === '6.2' ? [] : ['greetings']);
    expect(await repliesOf(first)).toEqual(expected);
    expect(await repliesOf(loaded(saveRdb(first.server)))).toEqual(expected);
  });
});

describe('loading', () => {
  test('replaces the data, keeps the accounts, and tells those who watch or wait', () => {
    const { workspace, send } = session();
    ['RPUSH old a', 'WATCH text', 'MULTI'].forEach((line) => send(line));
    loadRdb(workspace.main, newest);
    expect([send('EXEC'), send('EXISTS old'), send('FLUSHALL')]).toEqual(['(nil)', '(integer) 0', 'OK']);
    expect(workspace.main.budget).toMatchObject({ memory: 0, elements: 0 });
  });

  test('leaves out what has expired, unless asked to keep it', () => {
    const { workspace, wait } = session();
    wait(80 * 365 * 86_400_000);
    const { keys, expired } = loadRdb(workspace.main, newest);
    expect([expired, workspace.main.dbs[0].peek('hash-ttl').size]).toEqual([2, 1]);
    expect(loadRdb(workspace.main, newest, { keepExpired: true }).keys).toBe(keys + 2);
  });

  test('says where the RDB ends, and passes over a module’s settings', () => {
    const file = withoutChecksum('REDIS0012\xf7\x01\x02\x02\x05\x02hi\x00\x00\x01k\x01v\xff');
    expect(loaded(Buffer.concat([file, toBuffer('*1\r\n')])).report).toMatchObject({ keys: 1, length: file.length });
  });

  test.each([
    ['notRdb', toBuffer('SET a 1'), 'not an RDB file'],
    ['tooNew', toBuffer('REDIS0099'), 'version 99'],
    ['truncated', newest.subarray(0, -3), 'ends too early'],
    ['checksum', toBuffer(fromBuffer(newest).replace('soon', 'moon')), 'checksum'],
    ['damaged', withoutChecksum('REDIS0012\x02\x01k\x02\x01a\x01a\xff'), 'a member twice. The key is "k".'],
    ['damaged', withoutChecksum('REDIS0012\x00\x01k\xc3\x01\x80\x7f\0\0\0a\xff'), 'impossible length'],
    ['unsupported', withoutChecksum('REDIS0012\x07\x03doc\x81\x45\xe2\x52\x38\xdf\x91\x2c\x00'), 'RedisJSON 1.0'],
    ['unsupported', withoutChecksum('REDIS0012\x07\x03doc\x81\x49\xe2\x52\x38\xdf\x91\x2c\x03'), 'SeJSON-RL'],
    ['unsupported', withoutChecksum('REDIS0012\xfe\x10\xff'), 'database 16'],
  ])('refuses as %s, and changes nothing', (fault, file, cause) => {
    expect(refusalOf(file)).toMatchObject({ fault, message: expect.stringContaining(cause) });
  });

  test('refuses more than the limits allow', () => {
    expect(refusalOf(newest, { limits: { ...browserLimits, totalBytes: 2000 } }).fault).toBe('tooLarge');
  });

  test('either refuses a mangled file or gives data that can be saved and loaded', () => {
    const edit = fc.tuple(fc.integer({ min: 9, max: 1500 }), fc.oneof(fc.nat(255), fc.nat(8)));
    const files = fc.constantFrom(newest, fixture('6.2.rdb'));
    const { main } = session().workspace;
    fc.assert(
      fc.property(files, fc.array(edit, { minLength: 1, maxLength: 2 }), (original, edits) => {
        const file = Uint8Array.from(original).fill(0, -8);
        for (const [at, byte] of edits) file[at] = byte;
        let keys;
        try {
          keys = loadRdb(main, file).keys;
        } catch (thrown) {
          return void expect(thrown).toBeInstanceOf(RdbError);
        }
        expect(loadRdb(main, saveRdb(main)).keys).toBe(keys);
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

test('a file has the oldest version that can hold its data', () => {
  const { workspace, send } = session();
  const versions = ['HSET h f v', 'SADD s a', 'HEXPIRE h 9 FIELDS 1 f'].map((line) => {
    send(line);
    return fromBuffer(saveRdb(workspace.main).subarray(0, 9));
  });
  expect(versions).toEqual(['REDIS0010', 'REDIS0011', 'REDIS0012']);
});

test('the checksum has the published check value of CRC-64/REDIS', () => {
  expect(crc64(toBuffer('123456789'))).toBe(0xe9c6d914c4b8d9can);
});

test('an entry of 16,383 bytes is read with the length of 8.8, and with the longer one of 7', () => {
  const item = 'x'.repeat(16_378);
  const current = fromBuffer(writeListpack([item]));
  expect(current.slice(-3)).toBe('\x7f\xff\xff');
  const older = `${String.fromCharCode(current.charCodeAt(0) + 1)}${current.slice(1, -3)}\x00\xff\xff\xff`;
  expect(readListpack(older)).toEqual([item]);
});

test('a listpack gives back its items, at every width of entry', () => {
  const lengths = [0, 63, 64, 125, 126, 4095, 4096, 16_377, 16_378, 16_379];
  const integers = Array.from({ length: 64 }, (_, bits) => [2n ** BigInt(bits) - 1n, -(2n ** BigInt(bits))]).flat();
  const items = [...lengths.map((length) => 'x'.repeat(length)), ...integers.map(String)];
  expect(readListpack(fromBuffer(writeListpack(items)))).toEqual(items);
});
