import { openDialog } from '../ui/dialogs.tsx';

export const openCourseMap = (): Promise<void> => openDialog(() => import('./CourseMap.tsx'));
