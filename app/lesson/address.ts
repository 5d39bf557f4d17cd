import { isEmbedded } from '../ui/page-options.ts';
import type { Course } from './course.ts';
import type { Playing } from './state.ts';

/** While the page opens what its address names, the address is not to follow the page. */
let following = 0;

/** Where each course from outside the site was opened. Its lessons share that address. */
const addresses = new WeakMap<Course, string>();

/** The lesson that this entry of the browser's history showed, which its address need not name. */
export const lessonOfEntry = (course: Course): string | undefined =>
  course.lessonIds.find((id) => id === history.state?.lesson);

/** Makes an entry for Back to return from. A frame does not, since it shares its history with the page around it. */
export function addEntry(address: URL | string, lesson?: string): void {
  if (isEmbedded) return;
  history[parent === window ? 'pushState' : 'replaceState']({ ...history.state, lesson }, '', address);
}

/** Opens what the address names, and notes in its entry what that turned out to be. */
export async function followAddress(open: () => Promise<void>, playing: () => Playing): Promise<void> {
  following++;
  await open().finally(() => following--);
  if (following > 0 || isEmbedded) return;
  const { course, open: shown } = playing();
  if (shown) addresses.set(course, location.href);
  history.replaceState({ ...history.state, lesson: shown?.id }, '');
}

/** Makes the page's address name what is on screen, so that a reload, a bookmark or Back comes back to it. */
export function showInAddress(option: 'lesson' | 'lab', id: string): void {
  const address = new URL(location.href);
  const { searchParams } = address;
  if (isEmbedded || following > 0 || (searchParams.get(option) === id && !address.hash && !searchParams.has('data')))
    return;
  address.hash = '';
  for (const other of ['lesson', 'lab', 'step', 'data', 'open', 'text']) searchParams.delete(other);
  searchParams.set(option, id);
  // A bare address that showed this very lesson only gains its name.
  if (option === 'lesson' && !location.hash && history.state?.lesson === id)
    history.replaceState(history.state, '', address);
  else addEntry(address, option === 'lesson' ? id : undefined);
}

/** The same, for a lesson of a course from outside the site. */
export function showOutsideLesson(course: Course, id: string): void {
  const address = addresses.get(course);
  if (address && (address !== location.href || id !== history.state?.lesson)) addEntry(address, id);
}

export const askedStep = (options: URLSearchParams): number | undefined =>
  options.has('step') ? Number(options.get('step')) - 1 : undefined;
