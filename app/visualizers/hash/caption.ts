import type { HashAction, HashView } from '../../../engine/inspect/views/hash.ts';
import { code, type useLabel } from '../frame/caption.tsx';
import type { HashMessages } from './messages.ts';

type Label = ReturnType<typeof useLabel>;

function describe(
  action: HashAction,
  { replay: { size }, rows }: HashView,
  t: HashMessages,
  label: Label,
): string | undefined {
  const named = (deed: keyof HashAction['deeds']) => {
    const { count, field } = action.deeds[deed] ?? {};
    return field && (count === 1 ? code(label(field)) : t.some(action.overflowed ? undefined : count));
  };
  const [added, changed, removed, timed] = [named('added'), named('changed'), named('removed'), named('timed')];
  const [persisted, found, missing] = [named('persisted'), named('found'), named('missing')];
  if (removed) return action.name === 'expired' ? t.expired(removed) : t.removed(removed, size);
  if (added) return changed ? t.addedAndChanged(added, changed) : t.added(added, size);
  if (changed) {
    const row =
      action.deeds.changed?.count === 1
        ? rows.find(({ field, before }) => before && field.bytes === action.deeds.changed!.field.bytes)
        : undefined;
    const sentence = row
      ? t.changedFrom(changed, code(label(row.before!)), code(label(row.value)))
      : t.changed(changed);
    return persisted ? sentence + t.lostTtl : sentence;
  }
  if (timed) return t.timed(timed);
  if (persisted) return t.persisted(persisted);
  if (missing) return found ? t.partly(found, missing) : t.missing(missing);
  if (found) return t.found(found);
  return rows[0]?.mark === 'read' ? t.readAll(size) : undefined;
}

export function hashCaption(view: HashView, t: HashMessages, label: Label): string {
  const { action } = view;
  const { size } = view.replay;
  const sentence = (action && !action.failed && describe(action, view, t, label)) || t.holds(size);
  if (size === 0) return sentence + t.gone;
  return action?.became ? sentence + t.became(code(action.became)) : sentence;
}
