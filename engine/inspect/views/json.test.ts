import { expect, test } from 'vitest';
import { session } from '../../testing/session.ts';
import jsonView from './json.ts';

const address = { server: 'main', db: 0, key: 'd' };

function rowsOf(node) {
  if ('places' in node) return [`…${node.count}`];
  return [node.mark ? `${node.mark} ${node.path}` : node.path, ...node.children.flatMap(rowsOf)];
}

function after(text, ...lines) {
  const { send, workspace } = session();
  for (const line of [`JSON.SET d $ '${text}'`, ...lines]) send(line);
  return (opened?) => jsonView(workspace, { ...address, opened });
}

const marked = (view) => rowsOf(view.root).filter((row) => row.includes(' '));

test.each([
  ['JSON.GET d $..n', ['read $.n', 'read $.l[1].n']],
  ['JSON.GET d ..n', ['read $.n']],
  ['JSON.ARRINSERT d $..* 0 7', ['added $.l[0]', 'added $.l[1][0]']],
  ['JSON.DEL d $.l[0,2]', ['removed $.l[0]', 'removed $.l[2]']],
  [`JSON.MERGE d $ '{"n":null,"x y":1}'`, ['added $["x y"]', 'removed $.n']],
  ['JSON.SET d $.l[1] 0', ['changed $.l[1]']],
])('%s marks values where they now are', (line, marks) => {
  const rows = marked(after('{"n":1,"l":[[],{"n":2},3]}', line)());
  expect(rows.toSorted()).toEqual(marks.toSorted());
});

test('a long array shows the items around the one that was read, and a gap opens a page at a time', () => {
  const view = after(JSON.stringify(Array.from({ length: 5000 }, (_, n) => n)), 'JSON.GET d $[700]');
  const { root, replay } = view();
  expect(rowsOf(root)).toEqual(['$', '…699', '$[699]', 'read $[700]', '$[701]', '$[702]', '$[703]', '…4296']);
  const rows = rowsOf(view({ serial: replay.serial, gaps: [root.children.at(-1).places] }).root);
  expect(rows.slice(-2)).toEqual(['$[723]', '…4276']);
});

test('a path that matches everything draws no more than a screenful', () => {
  const view = after(JSON.stringify(Array.from({ length: 500 }, (_, n) => ({ a: { n } }))), 'JSON.GET d $..*')();
  expect(rowsOf(view.root).length).toBeLessThan(100);
  expect(view.caption.deeds).toMatchObject([[{ op: 'json.matched', count: 1500 }]]);
});
