import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { commandTable } from './index.ts';

const page = fileURLToPath(new URL('../../docs/contributors/compatibility.md', import.meta.url));

function commandRows() {
  const commands = commandTable.all.filter(({ nameLength }) => nameLength === 1);
  const label = ({ spec, subcommands }) => {
    const name = spec.replacedBy ? `_${spec.name.toUpperCase()}_` : spec.name.toUpperCase();
    const words = [...subcommands.keys()].filter((word) => word !== 'help').sort();
    return words.length > 0 ? `${name} (${words.join(' ')})` : name;
  };
  const groups = [...new Set(commands.map(({ spec }) => spec.group))].sort();
  return groups.map((group) => {
    const members = commands
      .filter(({ spec }) => spec.group === group)
      .sort((a, b) => (a.spec.name < b.spec.name ? -1 : 1));
    return `| ${group} | ${members.length} | ${members.map(label).join(', ')} |`;
  });
}

test('the manual lists the commands that are built; `npm run docs:commands` updates it', async () => {
  const table = ['| Group | Count | Commands |', '| --- | --: | --- |', ...commandRows()].join('\n');
  const current = readFileSync(page, 'utf8').replace(/(?<=prettier-ignore-start -->\n)[^]*?(?=<!--)/, `${table}\n`);
  await expect(current).toMatchFileSnapshot(page);
});
