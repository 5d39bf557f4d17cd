import type { ComponentType, ReactElement } from 'react';
import { create } from 'zustand';
import { currentMessages, translated } from '../i18n/catalogue.ts';
import { Boundary } from './Boundary.tsx';
import type { DialogProps } from './Dialog.tsx';
import { messages } from './messages.ts';
import { toast } from './toast.tsx';

const useDialogs = create<{ open: { id: number; node: ReactElement }[] }>(() => ({ open: [] }));
let nextId = 0;

export function sayNotLoaded(): void {
  const t = currentMessages(messages);
  toast(t.loadFailed, { detail: t.loadFailedHint, tone: 'danger' });
}

/** Loads a dialog on demand and shows it above any other: `openDialog(() => import('./ShareDialog.tsx'))`. */
export async function openDialog<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props & DialogProps> }>,
  props?: NoInfer<Omit<Props, 'onClose'>>,
): Promise<void> {
  const firstSince = nextId;
  const loaded = await translated(load()).catch(() => undefined);
  if (!loaded) return sayNotLoaded();
  // A second click, made while the code was loading, asks for the same dialog.
  if (useDialogs.getState().open.some(({ id, node }) => id >= firstSince && node.type === loaded.default)) return;
  const id = nextId++;
  const close = () => useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.id !== id) }));
  const node = <loaded.default {...(props as Props)} onClose={close} />;
  useDialogs.setState(({ open }) => ({ open: [...open, { id, node }] }));
}

export function Dialogs() {
  return useDialogs(({ open }) => open).map(({ id, node }) => <Boundary key={id}>{node}</Boundary>);
}
