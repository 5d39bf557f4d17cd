import { quoteIfNeeded } from '../../protocol/cli-args.ts';
import { displayName } from '../lookup.ts';
import type { AccessFacts } from './facts.ts';
import { edited } from './line.ts';
import type { Rule } from './rule.ts';

const badLogin = (obstacle: AccessFacts['obstacle']): Rule => ({
  reply: /^\(error\) WRONGPASS/,
  find: ({ facts: { access } }) =>
    access?.obstacle === obstacle && { values: { user: quoteIfNeeded(access!.askedFor ?? '') } },
});

const refused = (reason: NonNullable<AccessFacts['refused']>['reason']): Rule => ({
  on: 'error',
  find({ facts: { access } }) {
    if (access?.refused?.reason !== reason) return false;
    const { user, name, rule } = access.refused;
    const shown = reason === 'command' ? displayName(name) : quoteIfNeeded(name);
    return { values: { user: quoteIfNeeded(user), name: shown, rule: quoteIfNeeded(rule) } };
  },
});

/** Where the rule that ACL SETUSER refused stands in the line. */
const faultyRule = (argv: readonly string[], reply: string) =>
  argv.findIndex((word, at) => at > 2 && reply.includes(`modifier '${word}': `));

/** Redis keeps its refusals vague, so that strangers learn nothing. The server is the student's own, so these say more. */
export const accessRules = {
  lockedOut: {
    find: ({ facts: { access }, name, reply }) =>
      access?.isLockedForGood &&
      (/^acl\|(set|del)user$/.test(name) ||
        /^\(error\) (NOAUTH|WRONGPASS)/.test(reply) ||
        access.refused !== undefined) && {
        next: ['@unlock'],
      },
  },
  notLoggedIn: { reply: /^\(error\) NOAUTH/ },
  noSuchUser: badLogin('unknown'),
  userIsOff: badLogin('off'),
  userHasNoPassword: badLogin('noPassword'),
  wrongPassword: badLogin('password'),
  passwordAlone: { reply: /^\(error\) ERR AUTH <password> called without/ },
  commandForbidden: refused('command'),
  keyForbidden: refused('key'),
  channelForbidden: refused('channel'),
  patternForbidden: refused('pattern'),
  ruleWithoutSign: { commands: /^acl\|setuser$/, reply: /modifier '[^~%&+(-].*': Syntax error$/ },
  categoryWithoutAt: {
    commands: /^acl\|setuser$/,
    reply: /modifier '[+-][a-z]+': Unknown command or category/i,
    find(line) {
      const at = faultyRule(line.argv, line.reply);
      if (at < 0) return false;
      const meant = line.argv[at]!.replace(/^./, '$&@');
      return { values: { meant }, instead: [edited(line, at, 1, meant)], expects: (reply) => reply === 'OK' };
    },
  },
  patternAfterAll: { commands: /^acl\|setuser$/, reply: /Adding a pattern after the \* pattern/ },
  noAclFile: { reply: /^\(error\) ERR .* not configured to use an ACL file/ },
} satisfies Record<string, Rule>;
