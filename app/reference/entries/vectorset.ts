import type { Entries } from '../entry.ts';

const dishes = [
  'VADD demo:dishes VALUES 2 9 1 cake',
  'VADD demo:dishes VALUES 2 2 9 curry',
  'VADD demo:dishes VALUES 2 7 3 satay',
];
const price = `VSETATTR demo:dishes satay '{"price":8}'`;

export default {
  vadd: {
    summary:
      'Adds an element with its vector, or gives an old one a new vector. Each addition must repeat the options that the set was made with.',
    cost: 'log',
    example: dishes,
  },
  vcard: {
    summary: 'Counts the elements of a vector set.',
    cost: 'constant',
    example: [...dishes, 'VCARD demo:dishes'],
  },
  vdim: {
    summary: 'Gives how many numbers each of a set’s vectors has.',
    cost: 'constant',
    example: [...dishes, 'VDIM demo:dishes'],
  },
  vemb: {
    summary: 'Gives an element’s vector. After quantization it is only near to what was added.',
    cost: 'constant',
    example: [...dishes, 'VEMB demo:dishes cake'],
  },
  vgetattr: {
    summary: 'Gives an element’s JSON attributes.',
    cost: 'constant',
    example: [...dishes, price, 'VGETATTR demo:dishes satay'],
  },
  vinfo: {
    summary: 'Gives a vector set’s quantization, dimensions and size, and the settings of its graph.',
    cost: 'constant',
    example: [...dishes, 'VINFO demo:dishes'],
  },
  vismember: {
    summary: 'Tells whether an element is in a vector set.',
    cost: 'constant',
    example: [...dishes, 'VISMEMBER demo:dishes cake'],
  },
  vlinks: {
    summary: 'Lists an element’s neighbours in each layer of the graph, from the top one down.',
    cost: 'constant',
    example: [...dishes, 'VLINKS demo:dishes cake WITHSCORES'],
  },
  vrandmember: {
    summary: 'Picks elements of a vector set at random. A negative count allows repeats.',
    cost: 'returned',
    example: [...dishes, 'VRANDMEMBER demo:dishes 2'],
  },
  vrange: {
    summary: 'Lists the elements whose names lie in a range, in the order of their bytes.',
    cost: 'logRange',
    example: [...dishes, 'VRANGE demo:dishes - +', 'VRANGE demo:dishes (cake + 1'],
  },
  vrem: {
    summary: 'Removes an element from a vector set, and links its neighbours to each other.',
    cost: 'log',
    example: [...dishes, 'VREM demo:dishes curry'],
  },
  vsetattr: {
    summary: 'Sets an element’s JSON attributes, for VSIM’s FILTER. An empty string clears them.',
    cost: 'constant',
    example: [...dishes, price, 'VSIM demo:dishes ELE cake FILTER ".price < 10"'],
  },
  vsim: {
    summary:
      'Finds the elements that point most nearly the same way as a vector, or as an element. FILTER tests their attributes, and TRUTH measures every one.',
    cost: 'log',
    example: [...dishes, 'VSIM demo:dishes VALUES 2 1 0 WITHSCORES COUNT 2', 'VSIM demo:dishes ELE curry'],
  },
} satisfies Entries;
