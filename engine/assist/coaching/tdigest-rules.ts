import { cased, edited } from './line.ts';
import type { Rule } from './rule.ts';

const PERCENTILE = /^p?(\d+(?:\.\d+)?)%?$/i;

/** `99`, `p99` and `99%` as 0.99. A number up to 1 is a share already. */
function asShare(word: string): string | undefined {
  if (Number(word) <= 1) return word;
  const hundredths = PERCENTILE.exec(word)?.[1];
  return hundredths && String(Number(`${hundredths}e-2`));
}

export const digestRules = {
  digestPercent: {
    commands: /^tdigest\.(quantile|trimmed_mean)$/,
    reply: /should be in \[0,1\]|error parsing (quantile|\w+_cut)/,
    find(line) {
      const shares = line.argv.slice(2).map(asShare);
      const isMendable = shares.every((share) => share !== undefined) && shares.join() !== line.argv.slice(2).join();
      return isMendable && { instead: [edited(line, 2, shares.length, ...shares)] };
    },
  },
  digestCount: {
    commands: /^tdigest\.merge$/,
    reply: /error parsing numkeys/,
    find(line) {
      const sources = line.argv.slice(2);
      const firstOption = sources.findIndex((word) => /^(compression|override)$/i.test(word));
      return { instead: [edited(line, 2, 0, String(firstOption < 0 ? sources.length : firstOption))] };
    },
  },
  digestTooFew: {
    on: 'success',
    commands: /^tdigest\.(quantile|cdf|trimmed_mean)$/,
    reply: /^( *1\) )?("|\(double\) )nan/,
  },
} satisfies Record<string, Rule>;

/** It comes after the repairs, since a key that is missing may only be mistyped. */
export const digestMissing: Rule = {
  commands: /^tdigest\.add$/,
  reply: /key does not exist/,
  find(line) {
    const key = line.typed[1]!;
    const mayBeMistyped = line.facts.keys[0]?.lookalike !== undefined || key.normalize('NFKC') !== key;
    return { instead: mayBeMistyped ? undefined : [`${cased(line, 'TDIGEST.CREATE')} ${key}`, line.text] };
  },
};
