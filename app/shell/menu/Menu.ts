import { onDemand } from '../../ui/on-demand.tsx';

export const Menu = onDemand(() => import('./MainMenu.tsx'));
