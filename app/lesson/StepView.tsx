import type { ComponentType } from 'react';
import type { Part } from '../../lessons/kit/lesson.ts';
import { hasCommandAnswer, isFinished, shownParts, tasksOf } from '../../lessons/kit/progress.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Commands } from './Commands.tsx';
import { Exercise, type ExerciseProps } from './Exercise.tsx';
import { hasPrompt, promptIn } from './prompt.ts';
import { Prose } from './Prose.tsx';
import type { QuizProps } from './Quiz.tsx';
import type { StepProps } from './StepControls.tsx';
import { usePlayer } from './store.ts';

const Quiz = onDemand(() => import('./Quiz.tsx'));
const ProgramExercise = onDemand(() => import('./program/ProgramExercise.tsx'));
const Finished = onDemand<StepProps>(() => import('./notices.tsx').then(({ Finished }) => ({ default: Finished })));
const Overfull = onDemand<object>(() => import('./notices.tsx').then(({ Overfull }) => ({ default: Overfull })));
const Notices = onDemand(() => import('./notices.tsx'));

/** How each kind of task is put to the student. */
export interface TaskViews {
  Quiz: ComponentType<QuizProps>;
  Exercise: ComponentType<ExerciseProps>;
  Program: ComponentType<ExerciseProps>;
  Written?: ComponentType<ExerciseProps>;
}

const judged: TaskViews = { Quiz, Exercise, Program: ProgramExercise };

/** A step, as far as the student has got. */
export function StepView({ place, onHandIn, views = judged }: StepProps & { views?: TaskViews }) {
  const { lesson, index, step, run, record, progress } = place;
  const loss = usePlayer((player) => player.loss);
  const isOutdated = !!record.doneOn && !record.done && !lesson.homework;
  const tasks = tasksOf(step);
  const parts = shownParts(step, run);

  function draw(part: Part, at: number) {
    const task = tasks.indexOf(part);
    switch (part.type) {
      case 'prose':
        return (
          <Prose
            key={at}
            prose={hasPrompt(step.parts[at + 1]) ? part.prose.slice(0, -promptIn(part).length) : part.prose}
          />
        );
      case 'run':
        return <Commands key={at} place={place} script={part.script} task={task} />;
      case 'quiz':
        return (
          <Boundary key={at}>
            <views.Quiz place={place} quiz={part} task={task} />
          </Boundary>
        );
      default: {
        const Task = views[part.type === 'written' ? 'Written' : step.exercise!.program ? 'Program' : 'Exercise']!;
        return (
          <Boundary key={at}>
            <Task place={place} prompt={promptIn(step.parts[at - 1])} />
          </Boundary>
        );
      }
    }
  }

  return (
    <>
      {(loss ?? isOutdated) && (
        <Boundary>
          <Notices loss={loss} isOutdated={isOutdated} />
        </Boundary>
      )}
      {index === 0 && <Prose prose={lesson.intro} />}
      {parts.map(draw)}
      {run.isOverfull && hasCommandAnswer(step) && (
        <Boundary>
          <Overfull />
        </Boundary>
      )}
      {index === lesson.steps.length - 1 && isFinished(progress) && !lesson.homework && (
        <Boundary>
          <Finished place={place} onHandIn={onHandIn} />
        </Boundary>
      )}
    </>
  );
}
