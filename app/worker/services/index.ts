import { commandTable } from '../../../engine/commands/index.ts';
import { downloaded } from '../../../engine/server/on-demand.ts';

/**
 * What the worker does besides running batches. Each file loads on first use, and its functions get the engine's
 * workspaces as `this`. They may read those and make scratch ones, but only inputs change one, or undo would miss it.
 */
const services = {
  backup: () => import('./backup.ts'),
  caches: () => import('./caches.ts'),
  coaching: () => import('./coaching.ts'),
  data: () => import('./data.ts'),
  eviction: () => import('./eviction.ts'),
  example: () => import('./example.ts'),
  history: () => import('./history.ts'),
  lesson: () => import('./lesson.ts'),
  paste: () => import('./paste.ts'),
  race: () => import('./race.ts'),
  sheet: () => import('./sheet.ts'),
  snapshots: () => import('./snapshots.ts'),
  storage: () => import('./storage.ts'),
  teacher: () => import('./teacher.ts'),
};

export type Services = { [Name in keyof typeof services]: Awaited<ReturnType<(typeof services)[Name]>> };

/** A service may look up any command. */
export async function loadService<Name extends keyof Services>(name: Name): Promise<Services[Name]> {
  const [service] = await Promise.all([downloaded<unknown>(services[name]()), commandTable.complete()]);
  return service as Services[Name];
}
