import { courseFiles } from '../lessons/course-files.ts';
import { markExercise } from '../lessons/kit/replay.ts';
import { expect, test } from './support/playground.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

test('the first visit shows the first lesson, with the cursor in the input', async ({ app }) => {
  await app.open('');
  await expect(new Student(app).pane).toContainText(courseFiles('en')[0].lesson.steps[0].title);
  await expect(app.input()).toBeFocused();
});

test('a wrong answer is explained, and help comes a piece at a time, with the goal last', async ({ app }) => {
  await app.open('lesson=lists&step=4');
  const student = new Student(app);
  await expect(student.exercise).toContainText('Your turn');
  await app.run('RPOP orders');
  await expect(student.exercise).toContainText('orders is latte, mocha. Look again at latte.');
  await expect(student.exercise).not.toContainText('tea');
  await expect(student.pane).not.toContainText('that is a queue');
  await app.expectAccessible();

  await expect(student.button('Show the solution')).toHaveCount(0);
  await student.button('Hint').click();
  await student.button('Show the solution').click();
  await expect(student.exercise.getByRole('figure')).toContainText('tea');
  await student.button('Run the solution').click();
  await expect(student.exercise).toContainText('Solved');
  await expect(student.pane).toContainText('that is a queue');

  await student.button('Reset this step').click();
  await expect(student.exercise).toContainText('Your turn');
  await app.runAll('SET stray 1', 'LMPOP 1 orders LEFT');
  await expect(student.exercise).toContainText('Solved');
  await app.page.keyboard.press('Control+Enter');
  await expect(student.pane).toContainText('the keys that you added are gone');
});

test('a transaction is not called wrong before it has run', async ({ app }) => {
  await app.open('lesson=watch&step=4');
  const { exercise } = new Student(app);
  await expect(exercise).toContainText('Your turn');
  await app.runAll('WATCH money', 'GET money', 'MULTI', 'SET money 200');
  await expect(exercise).toContainText('The transaction is open');
  await expect(exercise).not.toContainText('Not yet');
  expect(await app.run('EXEC')).toBe('(nil)');
  await expect(exercise).toContainText('money is 150');
});

test('a command in a blocked terminal does not count, and the student is told why', async ({ app }) => {
  await app.open('lesson=work-queues');
  const student = new Student(app);
  await student.button('Run all').click();
  await expect(student.button('Run again')).toBeVisible();
  await app.input('B').fill('LPUSH jobs job1');
  await app.input('B').press('Enter');
  await expect(student.exercise).toContainText('Terminal B is waiting');
  await expect(student.exercise).not.toContainText('Solved');
});

test('a double click runs a block once, and goes on by one step', async ({ app, page }) => {
  await app.open('lesson=lists');
  const student = new Student(app);
  await student.button('Run all').dblclick({ delay: 100 });
  await expect(student.button('Run again')).toBeVisible();
  expect(await app.run('RPUSH orders tea')).toBe('(integer) 3');
  const { x, y, width, height } = await student.button('Next').boundingBox();
  await page.mouse.move(x + width - 8, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(student.pane).toContainText('Step 2 of 7');
  }
  await app.run('PING');
  await expect(student.pane).toContainText('Step 2 of 7');
});

test('the focus goes to terminal A when a step closes the one that had it', async ({ app, page }) => {
  await app.open('lesson=strings&step=4');
  await expect(app.input('B')).toBeVisible();
  await app.run('INCR view');
  await expect(new Student(app).exercise).toContainText('Solved');
  await app.input('B').focus();
  await page.keyboard.press('Control+Enter');
  await expect(app.input('B')).toHaveCount(0);
  await expect(app.input()).toBeFocused();
});

test('a question needs a command that reads the key', async ({ app }) => {
  await app.open('lesson=list-editing');
  const { exercise } = new Student(app);
  await expect(exercise).toContainText('Your turn');
  await app.run('ECHO one');
  await expect(exercise).toContainText('it must come from reading list');
  await app.run('LRANGE list 2 2');
  await expect(exercise).toContainText('Solved');
});

test('a prediction comes true even if the student has changed the data', async ({ app }) => {
  await app.open('lesson=lists&step=2');
  const student = new Student(app);
  await expect(student.pane).toContainText('Predict');
  await app.run('SET list oops');
  await student.button('Any order').click();
  await expect(student.pane).toContainText('Not quite. A list always keeps its order.');
  await expect(app.replies().last()).toContainText('1) "three"');
  await app.expectAccessible();
});

test('a line goes to its own connection for editing', async ({ app }) => {
  await app.open('lesson=work-queues');
  await new Student(app).button('Edit BRPOP jobs 0 in the terminal').click();
  await expect(app.input('B')).toHaveValue('BRPOP jobs 0');
});

test('a lesson keeps its place and data, apart from the sandbox and across languages', async ({ app, page }) => {
  await app.open('lesson=lists');
  const student = new Student(app);
  await student.button('Run all').click();
  await expect(student.button('Run again')).toBeVisible();
  await app.run('RPUSH orders tea');
  await expect(student.exercise).toContainText('Solved');

  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('1 of 7 steps');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Open the sandbox' }).click();
  await expect(student.pane).toBeHidden();
  expect(await app.run('LLEN orders')).toBe('(integer) 0');

  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await page.getByRole('button', { name: 'Continue: Stacks and queues' }).click();
  await expect(student.exercise).toContainText('Solved');
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page.locator('[data-task="exercise"]')).toContainText('已通过');
  expect(await app.run('LLEN orders')).toBe('(integer) 3');
});

test('an unknown lesson says so, and leaves a terminal that works', async ({ app }) => {
  await app.open('lesson=<b>nope');
  await expect(new Student(app).pane).toContainText('There is no lesson called “<b>nope”');
  expect(await app.run('PING')).toBe('PONG');
});

test('what is stored of an exercise counts its tries, and can be marked again', async ({ app, page }) => {
  await app.open('lesson=lists&step=4');
  const { exercise } = new Student(app);
  await expect(exercise).toContainText('Your turn');
  await app.runAll('LLEN orders', 'RPUSH orders oops');
  await expect(exercise).toContainText('oops');
  await app.run('LTRIM orders 1 2');
  const stored = () =>
    page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('keyspace'));
      const { json } = await result(database.transaction('records').objectStore('records').get('progress'));
      return Object.values(JSON.parse(json).lessons)[0].steps[3];
    });
  await expect.poll(stored).toMatchObject({ done: true, attempts: 2, wrongAnswers: ['RPUSH orders oops'] });

  const { moves } = await stored();
  const { lesson } = courseFiles('en').find(({ id }) => id === 'lists');
  expect((await markExercise(lesson, 3, moves)).passed).toBe(true);
  expect((await markExercise(lesson, 3, moves.slice(0, -1))).passed).toBe(false);
});

test('a note explains a wrong answer, and leaves the solving to the student', async ({ app, page }) => {
  await app.open('lesson=sorted-sets&step=3');
  await app.run('ZRANGE salary 600 1000');
  await expect(page.getByRole('note')).toContainText('are ranks');
  await expect(page.getByRole('note').getByRole('button')).toHaveCount(0);
});
