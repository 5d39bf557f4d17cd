import { splitArgs } from '../../protocol/cli-args.ts';
import { formatReply } from '../../protocol/cli-format.ts';
import '../../testing/session.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { labInput } from '../../protocol/lab-actions.ts';

/** `B> GET k`, `GET k` (on A), `@cut 6379 6380`, or `+1500` to move the clock by milliseconds. */
export function inputOf(line) {
  if (line.startsWith('@')) return labInput(line.slice(1), 'A');
  if (line.startsWith('+')) return { type: 'clock', move: { by: Number(line) } };
  const [, connection = 'A', command] = /^(?:([A-Z])> )?(.*)$/s.exec(line);
  return { type: 'command', connection, argv: splitArgs(command) };
}

/** Runs lines in a workspace. `run` gives all that the last of them printed, on any connection. */
export function benchOn(workspace) {
  const one = (line) =>
    workspace
      .apply(inputOf(line), 0, true)
      .flatMap(({ reply, protocol }) => formatReply(reply, protocol))
      .join('\n');
  const run = (...lines) => lines.map(one).at(-1);
  const field = (name, connection = 'A') =>
    new RegExp(`^${name}:(.*?)\\r?$`, 'm').exec(run(`${connection}> INFO`))?.[1];
  return { workspace, lab: workspace.lab, run, field };
}

export async function bench(...lines) {
  const workspace = Workspace.start();
  await workspace.run(inputOf('@lab'));
  const made = benchOn(workspace);
  made.run(...lines);
  return made;
}

/** A on the primary, B and C on its replicas. */
export const replicationSetup = [
  ['B', 6380],
  ['C', 6381],
].flatMap(([name, port]) => [
  `@server ${port}`,
  `@connect ${name} ${port}`,
  `${name}> REPLICAOF 127.0.0.1 6379`,
  `${name}> CONFIG REWRITE`,
]);

/** And S on the first of three Sentinels. */
export const sentinelSetup = [
  ...replicationSetup,
  ...[26379, 26380, 26381].flatMap((port) => [
    `@sentinel ${port}`,
    `@connect S ${port}`,
    'S> SENTINEL MONITOR shop 127.0.0.1 6379 2',
    'S> SENTINEL SET shop down-after-milliseconds 5000',
  ]),
  '@connect S 26379',
];
