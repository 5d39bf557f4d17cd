import type { CommandDefinition } from '../../engine/server/command.ts';
import { OnDemand } from '../../engine/server/on-demand.ts';

/** What the build can copy of a definition: its data, and which of the optional functions it has. */
export type Outline = Omit<CommandDefinition, 'run' | 'needs' | 'findKeys' | 'traits'> & {
  findKeys?: true;
  traits?: true;
};

/** A family's definitions. Each that is only an outline fetches the real one on first use. */
export function deferredFamily(
  fetchFamily: () => Promise<Record<string, CommandDefinition>>,
  known: (Outline | CommandDefinition)[],
): Record<string, CommandDefinition> {
  const defer = ({ findKeys, traits, ...data }: Outline): CommandDefinition => {
    const real = new OnDemand(async () => {
      const definition = Object.values(await fetchFamily()).find(({ syntax }) => syntax === data.syntax)!;
      await definition.needs?.load();
      return definition;
    });
    return {
      ...data,
      needs: real,
      run: (context, args) => real.value.run(context, args),
      findKeys: findKeys && ((argv) => real.value.findKeys!(argv)),
      traits: traits && ((...args) => real.value.traits!(...args)),
    };
  };
  return Object.fromEntries(known.map((each) => [each.syntax, 'run' in each ? each : defer(each)]));
}
