import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import type { Route, Step } from '../../structures/json/tree.ts';

const LONGEST_NAME = 200;

/** Redis passes over the spaces that a quoted name starts with, so no path leads to such a name. */
const canBeTyped = (step: Step) => typeof step === 'number' || (step.length <= LONGEST_NAME && step[0] !== ' ');

function stepText(step: Step): string {
  if (typeof step === 'number') return `[${step}]`;
  return /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `["${step.replace(/["\\]/g, '\\$&')}"]`;
}

/** The JSONPath to one value, if there is one that a person could type. */
export const pathText = (route: Route): Bytes | undefined =>
  route.every(canBeTyped) ? asBytes(`$${route.map(stepText).join('')}`) : undefined;
