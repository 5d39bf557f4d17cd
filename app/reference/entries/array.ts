import type { Entries } from '../entry.ts';

const setSeats = 'ARSET demo:seats 0 ada bob cy';

export default {
  arcount: {
    summary: 'Counts the elements of an array. Empty slots are not counted.',
    cost: 'constant',
    example: [setSeats, 'ARCOUNT demo:seats'],
  },
  ardel: {
    summary: 'Empties slots, and counts those that held something. No other element moves.',
    cost: 'given',
    example: [setSeats, 'ARDEL demo:seats 1', 'ARGETRANGE demo:seats 0 2'],
  },
  ardelrange: {
    summary: 'Empties every slot in one or more ranges, both ends included.',
    cost: 'removed',
    example: [setSeats, 'ARDELRANGE demo:seats 1 99'],
  },
  arget: {
    summary: 'Reads the value at an index, or nil if that slot is empty. Indexes start at 0, and are never negative.',
    cost: 'constant',
    example: [setSeats, 'ARGET demo:seats 1', 'ARGET demo:seats 50'],
  },
  argetrange: {
    summary:
      'Reads every slot in a range, with nil for an empty one. It takes at most a million, and reads backwards if the start is the greater.',
    cost: 'returned',
    example: [setSeats, 'ARGETRANGE demo:seats 0 4'],
  },
  argrep: {
    summary:
      'Finds the indexes whose values equal a text, contain it, or fit a glob or a regular expression. - and + are the array’s two ends.',
    cost: 'range',
    example: [
      'ARSET demo:lines 0 "boot ok" "Error 42" "disk error"',
      'ARGREP demo:lines - + MATCH error NOCASE',
      'ARGREP demo:lines - + RE "[0-9]+$" WITHVALUES',
    ],
  },
  arinfo: {
    summary:
      'Gives an array’s count, length, cursor and slices. FULL adds how many slices are dense and sparse, and how full they are.',
    cost: 'size',
    example: [setSeats, 'ARINFO demo:seats FULL'],
  },
  arinsert: {
    summary:
      'Writes values at the array’s cursor, moves it on, and answers with the last index written. Nothing is shifted, and ARSET does not move the cursor.',
    cost: 'given',
    example: ['ARINSERT demo:events login click', 'ARNEXT demo:events'],
  },
  arlastitems: {
    summary: 'Reads the slots that lie just behind the cursor, oldest first, or newest first with REV.',
    cost: 'returned',
    example: ['ARRING demo:recent 3 a b c d', 'ARLASTITEMS demo:recent 2 REV'],
  },
  arlen: {
    summary: 'Gives the highest index in use plus one, gaps included. ARCOUNT counts the elements.',
    cost: 'constant',
    example: ['ARSET demo:row 0 a b c', 'ARLEN demo:row'],
  },
  armget: {
    summary: 'Reads the values at several indexes, with nil for each empty slot.',
    cost: 'given',
    example: [setSeats, 'ARMGET demo:seats 0 2 50'],
  },
  armset: {
    summary: 'Writes values at several indexes, and counts the slots that were empty.',
    cost: 'given',
    example: ['ARMSET demo:rooms 101 ada 305 bob'],
  },
  arnext: {
    summary: 'Gives the cursor: the index where ARINSERT will write next.',
    cost: 'constant',
    example: ['ARINSERT demo:events login', 'ARNEXT demo:events'],
  },
  arop: {
    summary:
      'Works out one figure over a range: a sum, a minimum or maximum, a bitwise result, or a count. Arithmetic skips what is not a number.',
    cost: 'range',
    example: ['ARSET demo:sales 0 12 30 8', 'AROP demo:sales 0 23 SUM', 'AROP demo:sales 0 23 USED'],
  },
  arring: {
    summary:
      'Writes at the cursor, which goes back to 0 at the size given, so new values overwrite the oldest. Another size repacks the ring.',
    cost: 'given',
    example: ['ARRING demo:recent 3 a b c d', 'ARGETRANGE demo:recent 0 2'],
  },
  arscan: {
    summary: 'Lists the elements in a range with their indexes, and skips the empty slots.',
    cost: 'range',
    example: ['ARMSET demo:rooms 101 ada 305 bob', 'ARSCAN demo:rooms 0 999'],
  },
  arseek: {
    summary: 'Moves the cursor of ARINSERT and ARRING to an index. It answers 0 if the key is missing.',
    cost: 'constant',
    example: ['ARINSERT demo:events login', 'ARSEEK demo:events 100', 'ARINSERT demo:events logout'],
  },
  arset: {
    summary:
      'Writes values into neighbouring slots from an index on, and counts those that were empty. The gap before them takes no memory.',
    cost: 'given',
    example: [setSeats, 'ARSET demo:seats 1 dee'],
  },
} satisfies Entries;
