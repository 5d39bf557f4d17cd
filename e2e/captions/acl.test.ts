import { afterAll, beforeAll, expect, test } from 'vitest';
import { switchLanguage, useLanguage } from '../../app/i18n/catalogue.ts';
import { languageCodes } from '../../app/i18n/languages.ts';
import { inEveryLanguage } from '../../app/languages/testing/in-every-language.ts';
import { aclCaption } from '../../app/visualizers/acl/caption.ts';
import aclView from '../../engine/inspect/views/acl.ts';
import { Workspace } from '../../engine/workspace/workspace.ts';
import { JUDGE_LOGIN, planAclEpisode } from '../redis/fuzz/acl.ts';
import { aclClaims, evidenceOf } from './claims/acl.ts';
import { commands } from './episode.ts';

const episodes = Number(process.env.CAPTION_CASES ?? 3000) / 250;
const label = ({ bytes }) => bytes;

beforeAll(() => inEveryLanguage(() => undefined));
afterAll(() => switchLanguage('en'));

function wordsFail(facts) {
  return languageCodes.some((language) => {
    useLanguage.setState(language);
    return !/[.。]$/.test(aclCaption(facts, label)) || /undefined|\[object/.test(aclCaption(facts, label));
  });
}

/** Gives the first caption that is not true, and the kinds of fact that were met until then. */
function judge(tamper = (fact) => fact) {
  const seen = new Set();
  for (let seed = 0; seed < episodes; seed++) {
    const workspace = Workspace.start();
    for (const argv of JUDGE_LOGIN) workspace.apply({ type: 'command', connection: '?', argv });
    for (const { connection, args } of planAclEpisode(seed, { commands, payloads: ['none'] }).flat()) {
      const before = workspace.activity.calls.at(-1)?.serial ?? 0;
      const users = new Set(workspace.main.state.users.keys());
      workspace.apply({ type: 'command', connection, argv: args }, 0, true);
      const calls = workspace.activity.calls.filter(({ serial }) => serial > before);
      if (calls.length === 0) continue;
      const facts = aclView(workspace).caption.map(tamper);
      const evidence = evidenceOf(workspace, calls, users, facts);
      for (const { op } of facts) seen.add(op);
      if (wordsFail(facts) || !facts.every((fact) => aclClaims[fact.op](fact, evidence)))
        return { seen, fault: `Seed ${seed}, ${connection}> ${args.join(' ')}: ${JSON.stringify(facts)}` };
    }
  }
  return { seen };
}

test('every caption about users is true, and every kind is met', { timeout: 5000 * episodes }, () => {
  const { seen, fault } = judge();
  expect(fault).toBeUndefined();
  expect([...seen].sort()).toEqual(Object.keys(aclClaims).sort());
});

test.each([
  ['blames the first rule', 'forbidden', { rule: { bytes: '-@all' } }],
  ['credits the user’s own rules with a selector’s', 'allowed', { selector: 0 }],
  ['says that a write wanted to read', 'unmatched', { use: 'read' }],
  ['calls a changed user new', 'changed', { op: 'made' }],
])('the judge catches a caption that %s', (_, op, change) => {
  expect(judge((fact) => (fact.op === op ? { ...fact, ...change } : fact)).fault).toBeDefined();
});
