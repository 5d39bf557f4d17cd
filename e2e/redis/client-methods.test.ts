import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { messages } from '../../app/editor/completion/messages.ts';
import { moduleOwners } from '../../app/editor/completion/owner.ts';
import { summaries } from '../../app/reference/summary-messages.ts';
import { keep } from '../../build/cache.ts';
import { fetchRedisPy } from '../../build/python-library.ts';
import { readNodeRedis } from './client-methods/node-redis.ts';

// Holds the editor's lists of methods to the libraries. `npm run client-methods` writes the lists.

/** The reference's name for the command that words start with. */
function commandOf(words: string[]): string | undefined {
  const [first, second, third] = words.map((word) => word.toLowerCase());
  const known = Object.keys(summaries.en);
  const namesSubcommand = second && known.some((name) => name.startsWith(`${first}|`));
  const names = [`${first}|${second}-${third}`, `${first}|${second}`, `${first}_${second}`, !namesSubcommand && first];
  return names.find((name) => known.includes(name));
}

/** Keeps the methods that Keyspace has words for: its own commands, and the helpers in the editor's messages. */
function listOf(language, { version, owners }): string {
  const rowsOf = (owner) =>
    owners[owner].flatMap(({ words, ...method }) => {
      const isHelper = Object.hasOwn(messages.en[language][owner] ?? {}, method.name);
      const sendsCommand =
        owner === 'client' || moduleOwners.includes(owner) || (owner === 'pubsub' && method.name.endsWith('subscribe'));
      const command = sendsCommand && !isHelper ? commandOf(words) : undefined;
      return isHelper || command ? [`    ${JSON.stringify({ ...method, command })}`] : [];
    });
  const lists = Object.keys(owners).map((owner) => `  "${owner}": [\n${rowsOf(owner).join(',\n')}\n  ]`);
  return `{ "version": "${version}", "owners": {\n${lists.join(',\n')}\n} }\n`;
}

test('the editor completes node-redis’s methods as the library declares them', async () => {
  await expect(listOf('js', readNodeRedis())).toMatchFileSnapshot('../../app/editor/completion/node-redis.json');
});

test('the editor completes redis-py’s methods as the library defines them', async () => {
  const script = `${import.meta.dirname}/client-methods/redis_py.py`;
  keep('redis-py.whl', await fetchRedisPy());
  const env = { ...process.env, PYTHONPATH: '.cache/runtimes/redis-py.whl' };
  const found = JSON.parse(execFileSync('python3', ['-B', script], { encoding: 'utf8', env }));
  await expect(listOf('python', found)).toMatchFileSnapshot('../../app/editor/completion/redis-py.json');
});
