import type { Venn } from '../../../engine/inspect/collections/venn.ts';
import type { SetAction, SetView } from '../../../engine/inspect/views/set.ts';
import { code, type useLabel } from '../frame/caption.tsx';
import type { SetMessages } from './messages.ts';

type Label = ReturnType<typeof useLabel>;

export function vennCaption(
  { operation, circles, regions, destination, unfinished }: Venn,
  t: SetMessages,
  label: Label,
): string {
  if (unfinished) return t.counting;
  const count = regions.reduce((sum, region) => sum + (region.inResult ? region.count : 0), 0);
  const sentence = t.result[operation](count, code(label(circles[0]!.key)));
  return destination === undefined
    ? sentence
    : sentence + (count > 0 ? t.storedIn : t.notStored)(code(label(destination)));
}

function describe(
  action: SetAction,
  { replay: { size }, cells }: SetView,
  t: SetMessages,
  label: Label,
): string | undefined {
  const { name, move } = action;
  const named = (deed: keyof SetAction['deeds']) => {
    const { count, members } = action.deeds[deed] ?? {};
    return members && (count === 1 ? code(label(members[0]!)) : t.some(action.overflowed ? undefined : count));
  };
  const [added, removed, found, missing] = [named('set.add'), named('set.remove'), named('set.hit'), named('set.miss')];
  if (move) return t.moved(code(label(move.member)), code(label(move.source)), code(label(move.destination)));
  if (removed) return (name === 'spop' ? t.popped : t.removed)(removed, size);
  if (added) return found ? t.addedSome(added, found) : t.added(added, size);
  if (missing) return found ? t.partly(found, missing) : t.missing(missing);
  if (found) return (name === 'sadd' ? t.repeated : name === 'srandmember' ? t.picked : t.found)(found);
  if (cells[0]?.mark === 'added' && name.endsWith('store')) return t.stored(size);
  return name === 'smembers' ? t.readAll(size) : undefined;
}

export function setCaption(view: SetView, t: SetMessages, label: Label): string {
  const { action } = view;
  const { size } = view.replay;
  const sentence = (action && !action.failed && describe(action, view, t, label)) || t.holds(size);
  if (size === 0) return sentence + t.gone;
  return action?.became ? sentence + t.became(code(action.became)) : sentence;
}
