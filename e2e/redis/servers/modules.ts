import { Connection } from '../../../cli/testing/connection.ts';
import { commandTable } from '../../../engine/commands/index.ts';
import { moduleOf, modules } from '../../../engine/server/modules.ts';
import { modulePaths, startRedis } from './real-redis.ts';

async function askForModules(): Promise<string[]> {
  if (modulePaths.length === 0) return modules.filter(({ isInternal }) => isInternal).map(({ name }) => name);
  const redis = await startRedis();
  const connection = await Connection.open(redis.port);
  const listed = (await connection.call('MODULE', 'LIST')) as string[][];
  connection.close();
  redis.stop();
  return listed.map(([, name]) => name);
}

let loaded: Promise<string[]> | undefined;

/** The families of commands that the engine has, and that the real server lacks the module for. */
export async function missingGroups(): Promise<string[]> {
  const names = await (loaded ??= askForModules());
  return modules.filter(({ name }) => !names.includes(name)).flatMap(({ groups }) => groups);
}

/**
 * Why the real server cannot judge these commands, scripts or programs, if they need a module that it lacks. The name
 * of a module's command has a dot, so it is found in any of them: `BF.ADD`, `redis.bf.add` and `r.bf().add`.
 */
export async function missingModuleIn(texts: readonly string[]): Promise<string | undefined> {
  const missing = await missingGroups();
  const names = new Set(
    texts.flatMap(
      (text) =>
        text
          .toLowerCase()
          .replaceAll('()', '')
          .match(/\w+\.\w+(?![\w.])/g) ?? [],
    ),
  );
  const spec = commandTable.specs.find(({ name, group }) => missing.includes(group) && names.has(name));
  return (
    spec &&
    `${spec.name.toUpperCase()} needs the module ${moduleOf(spec.group)!.name}, which REDIS_MODULES does not name`
  );
}

export async function reportMissingModules(): Promise<void> {
  const missing = await missingGroups();
  if (missing.length === 0) return;
  console.log(
    `Not compared, since REDIS_MODULES does not name their modules: ${missing.join(', ')}. The recorded transcripts in engine/commands stand in.`,
  );
}
