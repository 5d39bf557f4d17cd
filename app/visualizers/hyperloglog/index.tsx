import { TriangleAlert } from 'lucide-react';
import type hyperLogLogView from '../../../engine/inspect/views/hyperloglog.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import frame from '../frame/Frame.module.css';
import type { VisualizerProps } from '../frame/registry.ts';
import { useWindow } from '../frame/useWindow.ts';
import { Count } from './Count.tsx';
import { Inside } from './Inside.tsx';
import { messages } from './messages.ts';

export default function HyperLogLogPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const [view, onMove] = useWindow<typeof hyperLogLogView>('hyperloglog', address);
  if (view === undefined) return null;
  if (view === null) {
    return (
      <figure className={frame.body}>
        <EmptyState icon={TriangleAlert} title={t.damaged} hint={t.damagedHint} />
      </figure>
    );
  }
  return isInside ? <Inside name={address.key} view={view} onMove={onMove} /> : <Count address={address} view={view} />;
}
