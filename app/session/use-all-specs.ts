import { useEffect, useState } from 'react';
import type { CommandSpec } from '../../engine/protocol/spec.ts';
import { session } from './store.ts';

/** Every command that the engine has. Empty until all have come, so that none is called unknown meanwhile. */
export function useAllSpecs(): readonly CommandSpec[] {
  const [specs, setSpecs] = useState<readonly CommandSpec[]>([]);
  useEffect(() => void session.completeSpecs().then(setSpecs), []);
  return specs;
}
