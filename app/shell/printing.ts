import { translated } from '../i18n/catalogue.ts';
import { builtInCourse } from '../lesson/built-in-course.ts';
import { currentPlace, usePlayer } from '../lesson/store.ts';
import { sayNotLoaded } from '../ui/dialogs.tsx';
import { whenSettled } from './settled.ts';

const loadPrinter = () => translated(import('../lesson/sheet/print.ts'));

export const printLesson = (): Promise<void> => loadPrinter().then((printer) => printer.printLesson(), sayNotLoaded);

/** The browser's own Print waits for no download. So the code comes with a lesson, but after a first visit's first reply. */
export function prepareToPrint(): void {
  const prepare = () =>
    void (
      currentPlace() &&
      loadPrinter().then(
        (printer) => printer.standBy(),
        () => undefined,
      )
    );
  let isSettled = false;
  whenSettled(() => {
    isSettled = true;
    prepare();
  });
  usePlayer.subscribe(({ course, open }, before) => {
    const isFirst = course === builtInCourse && open?.id === course.lessonIds[0];
    if (open !== before.open && (isSettled || !isFirst)) prepare();
  });
}
