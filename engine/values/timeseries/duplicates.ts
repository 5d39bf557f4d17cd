/** What a second sample for one timestamp does. In the order of their numbers in an RDB file, from 1. */
export const policies = ['block', 'last', 'first', 'min', 'max', 'sum'] as const;
export type Policy = (typeof policies)[number];

/** The value to keep, or undefined if the new one is refused. A number wins over NaN, but cannot be weighed against it. */
export function reconcile(policy: Policy, old: number, given: number): number | undefined {
  if (policy === 'block') return undefined;
  if (Number.isNaN(old) !== Number.isNaN(given)) {
    if (policy !== 'first' && policy !== 'last') return undefined;
    return Number.isNaN(old) ? given : old;
  }
  if (policy === 'sum') return old + given;
  return policy === 'first' || (policy === 'min' && old < given) || (policy === 'max' && old > given) ? old : given;
}
