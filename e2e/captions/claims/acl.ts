import { isError } from '../../../engine/protocol/reply.ts';
import { plain } from '../../redis/fuzz/catalogue.ts';

const PROBE = 'probe';

/**
 * A claim about a rule is tried, with ACL DRYRUN, on a user who is made for the purpose. The rules are read from
 * ACL GETUSER, so nothing here comes from the trace's own account of the check.
 */
export function evidenceOf(workspace, calls, usersBefore, facts) {
  const { main, connections } = workspace;
  const ask = (...argv) => plain(main.execute(main.client(connections.get('?').client), argv));
  const isDryRun = facts[0].op === 'dryRun';
  const refused = calls.find(
    ({ how, reply }) => how === 'refused' && /^NOPERM|ACL failure|of: NOPERM/.test(reply.text),
  );
  const call = refused ?? calls[0];
  const line = isDryRun ? call.argv.slice(3) : call.argv;
  function verdictWith(...rules) {
    // GETUSER spells both of these alike, but Redis takes further patterns only after the second.
    ask('ACL', 'SETUSER', PROBE, 'resetchannels', ...rules.map((rule) => (rule === '~*' ? '%RW~*' : rule)));
    const verdict = ask('ACL', 'DRYRUN', PROBE, ...line);
    ask('ACL', 'DELUSER', PROBE);
    return verdict;
  }
  function rulesOf({ bytes }) {
    const user = ask('ACL', 'GETUSER', bytes);
    const split = (text) => text.split(' ').filter(Boolean);
    const selectors = [user, ...user.selectors].map(({ commands, keys, channels }) => ({
      commands: split(commands),
      patterns: [...split(keys), ...split(channels)],
    }));
    return { ...user, selectors };
  }
  return {
    ...{ ask, calls, call, line, usersBefore, isDryRun, verdictWith, rulesOf, facts },
    wasAllowed: isDryRun ? plain(call.reply) === 'OK' : !refused,
    user: isDryRun ? call.argv[2] : main.state.clients.get(call.client)?.user,
    allows: (...rules) => verdictWith('~*', '&*', ...rules) === 'OK',
  };
}

/** Whether a rule decides about the command by itself, and none after it does. */
function isLastToCover(rule, commands, { allows }) {
  const covers = (each) => (each.startsWith('-') ? !allows('+@all', each) : allows('-@all', each));
  return commands.findLast(covers) === rule.bytes;
}

const isAbout = ({ user, command }, evidence) =>
  (evidence.user === undefined || user.bytes === evidence.user) &&
  command.toLowerCase() === evidence.line.slice(0, command.split('|').length).join('|').toLowerCase();

/** Which of three patterns for one key are enough, given every other key. */
const enough = { read: 'R,RW', write: 'W,RW', both: 'RW', know: 'R,W,RW' };

function wants({ name, use }, { verdictWith, line }) {
  if (use === 'channel' || use === 'pattern') return /^psubscribe$/i.test(line[0]) === (use === 'pattern');
  const others = line
    .filter((word) => word !== name.bytes && /^[^\s\0]*$/.test(word))
    .map((word) => `~${literal(word)}`);
  const serves = (uses) =>
    !verdictWith('+@all', ...others, `%${uses}~${literal(name.bytes)}`).endsWith(`'${name.bytes}' key`);
  // A pattern cannot spell a name with a space, and a key that is named twice may be wanted in two ways.
  const isTestable = /^[^\s\0]+$/.test(name.bytes) && line.indexOf(name.bytes) === line.lastIndexOf(name.bytes);
  const lacksOther = verdictWith('+@all', ...others, `~${literal(name.bytes.replace(/[\s\0]/g, ''))}`) !== 'OK';
  return !isTestable || lacksOther || ['R', 'W', 'RW'].filter(serves).join() === enough[use];
}

const literal = (word) => word.replace(/[*?[\\]/g, '\\$&');

const lastSet = ({ calls }) => calls.findLast(({ name, how }) => name === 'acl|setuser' && how === 'ran');
const failedWith =
  (code) =>
  (fact, { call }) =>
    call.connection === fact.connection && call.reply.text.startsWith(code);

export const aclClaims = {
  dryRun: (_, { call }) => call.name === 'acl|dryrun' && !isError(call.reply),
  allowed(fact, evidence) {
    const { commands, patterns } = evidence.rulesOf(fact.user).selectors[fact.selector];
    const isEnough = evidence.verdictWith(...commands, ...patterns) === 'OK';
    return evidence.wasAllowed && isAbout(fact, evidence) && isEnough && isLastToCover(fact.rule, commands, evidence);
  },
  granted({ name, rule }, { facts, rulesOf, verdictWith, line }) {
    const { user, selector } = facts.find(({ op }) => op === 'allowed');
    const isMissed = (...rules) => verdictWith('+@all', ...rules).includes(`'${name.bytes}' `);
    const isNamedTwice = line.indexOf(name.bytes) !== line.lastIndexOf(name.bytes);
    return (
      rulesOf(user).selectors[selector].patterns.includes(rule.bytes) &&
      isMissed() &&
      (isNamedTwice || !isMissed(rule.bytes))
    );
  },
  free: (_, { allows }) => allows('-@all'),
  forbidden(fact, evidence) {
    const { selectors } = evidence.rulesOf(fact.user);
    return (
      !evidence.wasAllowed &&
      isAbout(fact, evidence) &&
      fact.hasSelectors === selectors.length > 1 &&
      !selectors.some(({ commands }) => evidence.allows(...commands)) &&
      isLastToCover(fact.rule, selectors[0].commands, evidence)
    );
  },
  unmatched(fact, evidence) {
    const verdict = evidence.ask('ACL', 'DRYRUN', fact.user.bytes, ...evidence.line);
    return (
      !evidence.wasAllowed &&
      isAbout(fact, evidence) &&
      fact.hasSelectors === evidence.rulesOf(fact.user).selectors.length > 1 &&
      verdict.includes(`access the '${fact.name.bytes}`) &&
      wants(fact, evidence)
    );
  },
  made: ({ user }, evidence) => lastSet(evidence).argv[2] === user.bytes && !evidence.usersBefore.has(user.bytes),
  changed: ({ user }, evidence) => lastSet(evidence).argv[2] === user.bytes && evidence.usersBefore.has(user.bytes),
  off: ({ user }, { rulesOf }) => rulesOf(user).flags.includes('off'),
  noPassword: ({ user }, { rulesOf }) =>
    !rulesOf(user).flags.includes('nopass') && rulesOf(user).passwords.length === 0,
  loggedIn: ({ connection, user }, { call }) =>
    call.connection === connection &&
    !isError(call.reply) &&
    user.bytes === (call.argv.length > 2 ? call.argv[1] : 'default'),
  turnedAway: failedWith('WRONGPASS'),
  stranger: failedWith('NOAUTH'),
  deleted: ({ count }, { ask, usersBefore }) => usersBefore.size - ask('ACL', 'USERS').length === count,
  users: ({ count }, { ask, call }) => ask('ACL', 'USERS').length === count && !/^NOPERM/.test(call.reply?.text),
};
