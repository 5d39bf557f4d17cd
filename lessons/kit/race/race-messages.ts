// What is said of a program and its orders, in the page and by the command. Code stands between backticks.

const listed = (names: string[]) =>
  names.length < 2 ? names.join() : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
const all = (lanes: string[]) => `${listed(lanes)} ${lanes.length > 2 ? 'all' : 'both'}`;
const counted = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const where = (key: string, isDb: boolean) => (isDb ? `${key} in the database` : key);
const atLine = (line: number) => (line > 0 ? ` at line ${line}` : '');

export const raceWords = {
  span: (ms: number) =>
    ms < 1000
      ? `${ms} ms`
      : ms < 120_000
        ? `${+(ms / 1000).toFixed(1)} s`
        : `${Math.round(ms / 60_000).toLocaleString('en')} min`,

  holdsAlways: (orders: number) =>
    orders === 1
      ? 'It holds in the only order there is.'
      : `It holds in all ${counted(orders, 'order')} that can differ.`,
  holdsSoFar: (orders: number) =>
    `It held in ${counted(orders, 'order')}. There are more, but the search stops at its bound.`,
  overCases: (races: number) => `The search covered ${counted(races, 'case')}.`,
  hiddenCase: 'It passes the example, but not another case.',
  notShortest: 'The search stopped at its bound, so there may be a shorter order.',

  sameRead: (lanes: string[], key: string, isDb: boolean, reply: string) =>
    `${all(lanes)} got ${reply} from ${where(key, isDb)}.`,
  staleRead: (lane: string, other: string, key: string, isDb: boolean, reply: string) =>
    `${lane} got ${reply} from ${where(key, isDb)}, and ${other} changed that key before ${lane} acted on it.`,
  sameReturn: (lanes: string[], value: string) => `${all(lanes)} returned ${value}.`,
  crashed: (lane: string, line: number) => `${lane} crashed${line > 0 ? ` before line ${line}` : ''}.`,
  stalled: (lane: string, span: string, line: number) =>
    `${lane} stood still for ${span}${line > 0 ? ` before line ${line}` : ''}, and every TTL ran out.`,

  data: (command: string, actual: string, when: 'end' | 'later' | 'midway') =>
    `${{ end: 'In the end', later: 'Some time later', midway: 'At that moment' }[when]}, ${command} gives ${actual}.`,
  holding: (key: string, isDb: boolean, value: string | undefined) =>
    `${where(key, isDb)} ${value ? `holds ${value}` : 'does not exist'}`,
  hasReturned: (lane: string, value: string) => `${lane} has returned ${value}`,
  ruleBroken: (facts: string[], isMidway: boolean) =>
    `${isMidway ? 'At that moment' : 'In the end'}, ${listed(facts) || 'there is no data'}. That breaks the rule.`,
  returned: (call: string, actual: string) => `${call} returned ${actual}.`,
  returns: (returns: [lane: string, value: string][]) =>
    `${returns.map(([lane, value]) => `${lane} returned ${value}`).join(', ')}.`,
  expected: (value: string) => `It should be ${value}.`,
  expectedReturns: (values: string[]) => `In some order, they should return ${listed(values)}.`,
  unfinished: (lane: string, line: number) => `${lane} never finishes: it is still waiting or looping${atLine(line)}.`,
  trips: (lane: string, most: number) => `${lane} made more than ${counted(most, 'round trip')} to Redis.`,
  dbReads: (most: number) =>
    most === 0
      ? 'The database was read, and need not have been.'
      : `The database was read more than ${most === 1 ? 'once' : counted(most, 'time')}.`,

  threwIn: (lane: string, line: number, message: string) => `${lane} failed${atLine(line)}: ${message}`,
  threw: (line: number, message: string) => `${line > 0 ? `Line ${line}: ` : ''}${message}`,
  missing: (name: string) => `The program has no function called ${name}.`,
  endless: (seconds: number) =>
    `The program ran for ${seconds} seconds without waiting for anything, so it was stopped. Look for a loop that never ends, or that fills the memory.`,
  memory: 'The program ran out of memory, so it was stopped.',
  erratic:
    'Run again with the same replies, the program did something else. It must not depend on what an earlier run left behind, or on where objects lie in memory.',
  tooMuch: (megabytes: number) => `The program sent or printed more than ${megabytes} MB, so it was stopped.`,
  tooLong: (characters: number) => `A program holds at most ${counted(characters, 'character')}.`,
};

export type RaceWords = typeof raceWords;
