import { encodeUtf8, toBuffer, type Bytes } from '../../../engine/protocol/bytes.ts';
import { xxh3 } from '../../../engine/structures/xxh3.ts';
import { translated } from '../../i18n/catalogue.ts';
import { lessonOfEntry } from '../../lesson/address.ts';
import { builtInCourse } from '../../lesson/built-in-course.ts';
import { type Course, courseOf } from '../../lesson/course.ts';
import { openLesson, player, usePlayer, useProgress } from '../../lesson/store.ts';
import { session, showSubject } from '../../session/store.ts';
import { showPane } from '../../ui/layout.ts';
import type { Lessons, Sandbox } from './material.ts';
import { refusal } from './refusals.ts';

const sources = new WeakMap<Course, Lessons>();

/** The files of the outside course on screen. */
export function openedLessons(): Lessons | undefined {
  const { course, open } = usePlayer.getState();
  return open && sources.get(course);
}

/** Each version of a lesson has its own progress and data, so no link can replace what another left. */
export async function outsideCourse(material: Lessons, source = ''): Promise<Course> {
  const { handedOut, parseLessons, titleOf } = await translated(import('./read.ts'));
  let lessons = parseLessons(material);
  const title = titleOf(material, lessons);
  const hasHomework = [...lessons.values()].some(({ homework }) => homework);
  let drawnFor: string | undefined;

  /** A homework is played as students get it, with the data of the student at this browser. */
  async function present(): Promise<Course> {
    if (hasHomework) {
      const student = await (await translated(import('../../lesson/homework/start.ts'))).studentNumber();
      if (student !== drawnFor) lessons = parseLessons(handedOut(material), (drawnFor = student));
    }
    return courseOf(`outside:${title}`, title, lessons);
  }

  const course: Course = {
    ...(await present()),
    load: async (id, language) => (await present()).load(id, language),
    outline: async (language) => (await present()).outline(language),
    source,
    keyOf: (id) => `outside/${id}@${lessons.get(id)?.version}`,
  };
  sources.set(course, material);
  return course;
}

/** The built-in lessons as a course that an embed may walk through. */
export const wholeCourse: Course = { ...builtInCourse };

/** Starts where the student left off. A step that is asked for is one of the first lesson's. */
export async function playCourse(course: Course, step?: number): Promise<void> {
  const left = lessonOfEntry(course) ?? useProgress.getState().last[course.id];
  const last = course.lessonIds.find((id) => step === undefined && id === left);
  await openLesson(last ?? course.lessonIds[0]!, { course, step, quiet: true });
  showPane('lesson');
}

export const playLessons = async (material: Lessons): Promise<void> => playCourse(await outsideCourse(material));

/** Names a workspace after what it starts from. */
export const workspaceFor = (start: string): string => `shared/${xxh3(toBuffer(encodeUtf8(start)))}`;

/** It opens beside the reader's own sandbox. What they changed in it on an earlier visit stays, unless `afresh`. */
export const openSharedSandbox = ({ now, rdb, parts, shown }: Sandbox, afresh = false): Promise<void> =>
  player.leaveFor(async (turn) => {
    const id = workspaceFor(`${now} ${rdb}`);
    const isNew = await session.open(turn, id);
    if ((isNew || afresh) && !(await session.adopt(turn, id, [{ now, parts, rdb: new Blob([toBuffer(rdb)]) }]))) {
      throw refusal((t) => t.badData);
    }
    if (shown) showSubject({ ...shown, key: shown.key as Bytes });
  });
