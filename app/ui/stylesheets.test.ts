import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Leaves out all that is in brackets, however deep. */
function outline(selector) {
  const shallower = selector.replace(/\([^()]*\)|\[[^\]]*\]/g, '');
  return shallower === selector ? selector : outline(shallower);
}

// Chromium restyles all that any such rule might match inside every element that any `:has()` is tested on. One rule
// that could match everything made each keystroke restyle the whole page.
test('a rule that goes on after :has() ends in a class', () => {
  const sheets = readdirSync('app', { recursive: true }).filter((path) => path.endsWith('.css'));
  const selectors = sheets.flatMap((path) =>
    (readFileSync(`app/${path}`, 'utf8').match(/^.*:has\(.*$/gm) ?? []).map((line) => line.replace(/ ?[{,]$/, '')),
  );
  const isBroad = (selector) =>
    /:has.* [^ .]+$/.test(outline(selector.replaceAll(':is(.', '.(')).replace(/:has$/, '.'));
  expect(isBroad('.a:has(b) > :not(.c)')).toBe(true);
  expect(selectors.filter(isBroad)).toEqual([]);
});
