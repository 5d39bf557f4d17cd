import { commandTable } from '../../engine/commands/index.ts';
import { infoOf } from '../../engine/commands/server/catalogue/info.ts';
import { dataGroups, plain, readCatalogue } from './fuzz/catalogue.ts';
import { tokensOf } from './fuzz/command-line.ts';
import { missingGroups } from './servers/modules.ts';
import { Connection } from '../../cli/testing/connection.ts';

const wholeGroups = [...dataGroups, 'transactions', 'pubsub', 'scripting', 'connection'];

const withoutNotes = (keySpecs) => JSON.stringify(keySpecs, (key, value) => (key === 'notes' ? undefined : value));

/** Where our command specs differ from the real COMMAND INFO and COMMAND DOCS, and what we lack. */
export async function compareSpecs(port: number): Promise<{ differences: string[]; notBuilt: string[] }> {
  const docs = await readCatalogue(port);
  const real = await Connection.open(port);
  await real.call('HELLO', '3');
  const differences: string[] = [];
  const unjudged = ['sentinel', ...(await missingGroups())];
  for (const spec of commandTable.specs.filter(({ group }) => !unjudged.includes(group))) {
    const [info] = plain(await real.call('COMMAND', 'INFO', spec.name));
    const check = (what: string, ours: unknown, theirs: unknown) => {
      if (String(ours) !== String(theirs)) differences.push(`${spec.name}: ${what} [${ours}], in Redis [${theirs}]`);
    };
    check('exists', true, info !== null);
    if (!info) continue;
    check('arity', spec.arity, info[1]);
    check('flags', spec.flags.toSorted(), info[2].toSorted());
    check('keys', spec.keys, info.slice(3, 6));
    const reported = plain(infoOf(commandTable.named(spec.name)!));
    check('categories', reported[6], info[6]);
    check('tips', reported[7].toSorted(), info[7].toSorted());
    check('key specs', withoutNotes(reported[8]), withoutNotes(info[8]));
    const doc = docs.find(({ name }) => name === spec.name);
    if (!doc || !wholeGroups.includes(doc.group)) continue;
    check('group', spec.group, doc.group);
    const words = spec.syntax.split(/[\s[\]<>|]+|\.\.\./);
    check(
      'syntax lacks',
      [...new Set(tokensOf(doc.arguments))].filter((token) => !words.includes(token.toUpperCase())),
      [],
    );
  }
  real.close();
  const notBuilt = docs.filter(({ name }) => commandTable.named(name)?.spec.name !== name);
  return { differences, notBuilt: notBuilt.map(({ name }) => name) };
}
