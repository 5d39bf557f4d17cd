import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode } from 'react';
import styles from './Popover.module.css';
import { Popover, type PopoverProps } from './Popover.tsx';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  /** Shown faintly at the end: a shortcut, say. */
  detail?: ReactNode;
  /** Items of one group stand together. */
  group?: string;
  disabled?: boolean;
  run: () => void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const at = items.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

// The content mounts just before the popover shows, and a hidden element cannot take the focus.
function focusFirst(list: HTMLElement | null) {
  requestAnimationFrame(() => {
    if (list && !list.contains(document.activeElement)) list.querySelector<HTMLElement>('button:enabled')?.focus();
  });
}

interface ListProps {
  items: readonly MenuItem[];
  /** By group. A menu with headings takes two columns where it can. */
  headings?: Record<string, string>;
  close: () => void;
}

export function MenuList({ items, headings, close }: ListProps) {
  const groups = [...new Set(items.map(({ group }) => group))];
  return (
    <div
      ref={focusFirst}
      className={headings && styles.columns}
      onKeyDown={(event) => (event.key === 'Tab' ? close() : moveFocus(event))}
    >
      {groups.map((group = '', at) => (
        <div key={group} role="group" aria-label={headings?.[group]} className={styles.group}>
          {headings && <p aria-hidden>{headings[group]}</p>}
          {items
            .filter((item) => item.group === groups[at])
            .map(({ label, icon: Icon, detail, disabled, run }, index) => (
              <button
                key={index}
                type="button"
                role="menuitem"
                // Tab closes the menu, but a list that scrolls must hold something that it could reach.
                tabIndex={at + index === 0 ? 0 : -1}
                disabled={disabled}
                className={styles.item}
                onClick={() => {
                  close();
                  run();
                }}
              >
                {Icon && <Icon aria-hidden />}
                <span>{label}</span>
                {detail && <small>{detail}</small>}
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}

/** For a `MenuList` that loads on demand. */
export const MenuPopover = (props: PopoverProps & { children: (close: () => void) => ReactNode }) => (
  <Popover role="menu" {...props} className={styles.menu} />
);

export const Menu = ({ items, ...popover }: PopoverProps & Pick<ListProps, 'items'>) => (
  <MenuPopover {...popover}>{(close) => <MenuList items={items} close={close} />}</MenuPopover>
);
