import { afterAll, beforeAll, expect, test } from 'vitest';
import { compareSpecs } from './compare-specs.ts';
import { runCampaign } from './fuzz/campaign.ts';
import { reportMissingModules } from './servers/modules.ts';
import { startRedis } from './servers/real-redis.ts';

let redis;
beforeAll(async () => {
  await reportMissingModules();
  redis = await startRedis();
});
afterAll(() => redis.stop());

test('every command has the arity, flags, categories, tips, key specs and options that Redis reports', async () => {
  expect((await compareSpecs(redis.port)).differences).toEqual([]);
});

test('20,000 commands from users with generated rules get the replies that Redis gives', async () => {
  const server = await startRedis();
  const { reports, tally } = await runCampaign(server.port, { seed: 1, count: 20_000, groups: ['acl'] });
  server.stop();
  expect(reports.join('\n')).toBe('');
  expect(tally.sent.get('acl|setuser')![1]).toBeGreaterThan(1000);
});

test('60,000 generated commands get the replies that Redis gives', async () => {
  const { reports, tally } = await runCampaign(redis.port, { seed: 1, count: 60_000 });
  expect(reports.join('\n')).toBe('');
  expect(tally.sent.size).toBeGreaterThan(240);
});
