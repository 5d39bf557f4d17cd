import { useStore } from 'zustand';
import { changeSetting, useSettings } from '../ui/settings.ts';
import { session } from './store.ts';

/** Whether a key's picture shows what is inside Redis, and which tab of that. A step's wish holds until the student chooses. */
export function useInside() {
  const { screen } = session;
  const asked = useStore(screen.inside);
  const isPreferred = useSettings(({ inside }) => inside === 'on');
  return {
    isInside: asked.isInside ?? isPreferred,
    tab: asked.tab,
    setInside(isInside: boolean) {
      changeSetting('inside', isInside ? 'on' : 'off');
      screen.showInside({ tab: asked.tab });
    },
    setTab: (tab: string) => screen.showInside({ isInside: asked.isInside, tab }),
  };
}
