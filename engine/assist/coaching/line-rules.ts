import { maskQuoted } from '../typography.ts';
import { cased, edited, fits } from './line.ts';
import { findsData } from './repairs/repair.ts';
import { withNamesJoined } from './repairs/spaces.ts';
import type { Rule } from './rule.ts';

/** `EX 60`, after a write that has no such option. */
const lifetimeAtEnd = (on: 'error' | 'success'): Rule => ({
  on,
  commands: /^([lr]pushx?|[szx]add|pfadd|hm?set|h?setnx|mset|lset|getset|append|incr(by)?)$/,
  find({ name, text, faultAt, isBroken }) {
    const given = /^\S+ .+ ((EX|ex|PX|EXPIRE|expire|TTL) \d+)$/.exec(text)?.[1];
    // A field may well be called `expire` or `TTL`.
    const isCause = on === 'success' ? !/^(expire|TTL)/.test(given ?? '') : faultAt !== undefined && !isBroken;
    return isCause && given !== undefined && { values: { command: name.toUpperCase(), given } };
  },
});

/** Slips that the repairs pass over: those that leave a line fitting its syntax, several commands on one, and what is not built. */
export const lineRules = {
  searchNotBuilt: { reply: /^\(error\) ERR 'FT\.\w+' is a real Redis command/ },
  internalsNotBuilt: { reply: /^\(error\) ERR '[^']+' is a real Redis command/ },
  debuggerNotBuilt: { reply: /^\(error\) ERR Keyspace has not built Redis's Lua debugger/ },
  severalCommands: {
    find({ specs, text }) {
      const ends = [...maskQuoted(text).matchAll(/[;；]|$/g)].map(({ index }) => index);
      const lines = ends.map((end, at) => text.slice((ends[at - 1] ?? -1) + 1, end).trim()).filter(Boolean);
      return lines.length > 1 && lines.every((line) => fits(specs, line)) && { instead: lines };
    },
  },
  splitName: {
    commands: /^hget$/,
    reply: /^\(nil\)$/,
    find: (line) =>
      /^all$/i.test(line.argv[1]!) && {
        values: { meant: 'HGETALL' },
        instead: [edited(line, 0, 2, cased(line, 'HGETALL'))],
        expects: findsData,
      },
  },
  relatedCommand: {
    on: 'error',
    commands: /^[gs]et$/,
    find(line) {
      const command = line.name.toUpperCase();
      const hasField = line.faultAt !== undefined && line.argv.length === (command === 'GET' ? 3 : 4);
      const instead = [edited(line, 0, 1, cased(line, `H${command}`))];
      const isOfHash = hasField && !line.isBroken && line.facts.keys[0]?.now?.type === 'hash';
      return isOfHash && { values: { command, meant: `H${command}` }, instead, expects: findsData };
    },
  },
  noLifetime: lifetimeAtEnd('error'),
  lifetimeStored: lifetimeAtEnd('success'),
  splitValues: {
    on: 'success',
    isTip: true,
    find(line) {
      const { text, values } = withNamesJoined(line) ?? {};
      // Three words leave the pairs in step, and `name Ada Country France` may be just what was meant.
      const isOutOfStep = values && values.text!.split(' ').length % 2 === 0;
      return text !== undefined && values && { values, instead: isOutOfStep ? [text] : undefined };
    },
  },
} satisfies Record<string, Rule>;
