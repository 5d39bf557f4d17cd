// Runs in each page before its own scripts. Timing from in here leaves the driver's delays out.
{
  const INPUT = '[data-connection="A"] input';
  const newest = () => [...document.querySelectorAll('[data-connection="A"] [data-entry]')].at(-1);
  // A lesson has figures of its own.
  const picture = () => document.querySelector('section[aria-label=Picture] figure')?.textContent;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  /** A message posted from a frame's callback is handled once that frame has been painted. */
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(0));
    });

  const until = (holds) =>
    new Promise((resolve, reject) => {
      if (holds()) return resolve();
      const timer = setTimeout(() => reject(new Error(`Never: ${holds}`)), 30_000);
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve(clearTimeout(timer));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });

  async function timed(act, holds) {
    const start = performance.now();
    act();
    await until(holds);
    await painted();
    return performance.now() - start;
  }

  async function type(line) {
    await until(() => document.querySelector(INPUT));
    const input = document.querySelector(INPUT);
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, line);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }

  const press = (key) =>
    document.querySelector(INPUT).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));

  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });

  globalThis.probe = {
    /** From Enter until the reply is painted, and with `drawn` another picture than before too. */
    async enter(line, drawn = false, pauseMs = 40 + 17 * Math.random()) {
      await type(line);
      if (pauseMs) await sleep(pauseMs);
      const [entry, before] = [newest(), picture()];
      return timed(
        () => press('Enter'),
        () => newest() !== entry && (!drawn || ![before, undefined].includes(picture())),
      );
    },

    /** From a click until the page shows a text, or with `gone` no longer does. */
    click: (button, selector, text, gone = false) =>
      timed(
        () => button.click(),
        () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text)) !== gone,
      ),

    /** From a click on a button of a program's editor until the run's or the search's outcome is painted. */
    async outcome(name) {
      const editor = document.querySelector('[data-script-editor]');
      const button = [...editor.querySelectorAll('button')].find((each) => each.textContent === name);
      let startedAt;
      let wasBusy = false;
      const outcome = () => editor.querySelector('[data-outcome]');
      function hasEnded() {
        const isBusy = ['busy', 'waiting'].includes(outcome()?.dataset.tone);
        wasBusy ||= isBusy;
        if (wasBusy && outcome()?.dataset.outcome !== 'starting') startedAt ??= performance.now();
        return wasBusy && !isBusy;
      }
      const ms = await timed(() => button.click(), hasEnded);
      const workMs = performance.now() - startedAt;
      return {
        ms,
        workMs,
        kind: outcome().dataset.outcome,
        isGood: outcome().dataset.tone === 'good',
        text: outcome().textContent,
      };
    },

    async closeDialog() {
      await until(() => document.querySelector('dialog[open]'));
      await painted();
      document.querySelector('dialog').requestClose();
      await until(() => !document.querySelector('dialog'));
    },

    /** The longest task on the main thread since the last call, if it took over 50 ms. */
    takeLongestTask: () => [longestTask, (longestTask = 0)][0],

    /** The gaps between the frames of the next while. */
    async frames(ms) {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    },

    /** Enters lines as fast as they are answered. */
    async rush(lines) {
      for (const line of lines) {
        await type(line);
        const entry = newest();
        press('Enter');
        await until(() => newest() !== entry);
      }
    },

    /** Opens the course map's lesson at this place. */
    async openLesson(place) {
      [...document.querySelectorAll('header button')].find((each) => each.textContent === 'Learn').click();
      const entry = () => document.querySelectorAll('dialog li button')[place];
      await until(entry);
      const name = entry().querySelector('b').textContent;
      entry().click();
      await until(() => document.title.includes(name) && !document.querySelector('dialog'));
    },
  };
}
