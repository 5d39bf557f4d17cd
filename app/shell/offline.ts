import { whenSettled } from './settled.ts';

/** Has the whole site stored for use offline. Without HTTPS there are no service workers, and the site works as before. */
export const keepForOffline = (): void =>
  whenSettled(() => void navigator.serviceWorker?.register('./sw.js').catch(() => undefined));
