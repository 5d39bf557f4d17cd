import type { Entries, Entry } from '../entry.ts';

const book = `JSON.SET demo:book $ '{"title":"Dune","price":20,"lent":false,"tags":["space","sand"]}'`;
const show = 'JSON.GET demo:book';

const onBook = (cost: Entry['cost'], summary: string, ...lines: string[]): Entry => ({
  summary,
  cost,
  example: [book, ...lines],
});

export default {
  'json.arrappend': onBook(
    'path',
    'Adds values to the end of each array that a path matches, and gives their new lengths.',
    `JSON.ARRAPPEND demo:book $.tags '"classic"'`,
    show,
  ),
  'json.arrindex': onBook(
    'subtree',
    'Finds where a value first is in an array, or answers -1.',
    `JSON.ARRINDEX demo:book $.tags '"sand"'`,
  ),
  'json.arrinsert': onBook(
    'subtree',
    'Puts values into an array before an index. The later items move up.',
    `JSON.ARRINSERT demo:book $.tags 0 '"classic"'`,
    show,
  ),
  'json.arrlen': onBook('path', 'Counts the items of each array that a path matches.', 'JSON.ARRLEN demo:book $.tags'),
  'json.arrpop': onBook(
    'subtree',
    'Takes an item out of an array and gives it: the last, unless you name an index.',
    'JSON.ARRPOP demo:book $.tags',
  ),
  'json.arrtrim': onBook(
    'subtree',
    'Keeps only an array’s items from start to stop, both included.',
    'JSON.ARRTRIM demo:book $.tags 0 0',
    show,
  ),
  'json.clear': onBook(
    'subtree',
    'Empties the arrays and objects that a path matches, and sets its numbers to 0. Strings and booleans stay.',
    'JSON.CLEAR demo:book $.*',
    show,
  ),
  'json.debug': onBook(
    'subtree',
    'Gives the bytes that a document takes, or a part of it.',
    'JSON.DEBUG MEMORY demo:book',
    'JSON.DEBUG MEMORY demo:book $.tags',
  ),
  'json.del': onBook(
    'subtree',
    'Removes what a path matches, and counts it. The key goes too if that is the root, or all that was in it.',
    'JSON.DEL demo:book $.tags[0]',
    show,
  ),
  'json.forget': onBook('subtree', 'Another name for JSON.DEL.', 'JSON.FORGET demo:book $.lent', show),
  'json.get': onBook(
    'subtree',
    'Gives a document, or parts of it, as JSON text. A path that starts with $ gives an array of all its matches.',
    show,
    'JSON.GET demo:book $.title',
    `JSON.GET demo:book '$.tags[?(@ != "sand")]'`,
  ),
  'json.merge': onBook(
    'subtree',
    'Patches a document: it sets the members that you give, removes those that you give as null, and keeps the rest.',
    `JSON.MERGE demo:book $ '{"price":15,"lent":null,"year":1965}'`,
    show,
  ),
  'json.mget': onBook(
    'subtree',
    'Reads the same path from several documents.',
    `JSON.SET demo:other $ '{"title":"Emma"}'`,
    'JSON.MGET demo:book demo:other $.title',
  ),
  'json.mset': onBook(
    'subtree',
    'Writes several documents, or several places in one, in a single step.',
    `JSON.MSET demo:book $.price 15 demo:other $ '{"title":"Emma"}'`,
  ),
  'json.numincrby': onBook(
    'path',
    'Adds to each number that a path matches. The amount may be negative, or a fraction.',
    'JSON.NUMINCRBY demo:book $.price -5',
  ),
  'json.nummultby': onBook(
    'path',
    'Multiplies each number that a path matches.',
    'JSON.NUMMULTBY demo:book $.price 0.5',
  ),
  'json.numpowby': onBook(
    'path',
    'Raises each number that a path matches to a power.',
    'JSON.NUMPOWBY demo:book $.price 2',
  ),
  'json.objkeys': onBook('subtree', 'Lists the names of an object’s members.', 'JSON.OBJKEYS demo:book $'),
  'json.objlen': onBook('path', 'Counts an object’s members.', 'JSON.OBJLEN demo:book $'),
  'json.resp': onBook(
    'subtree',
    'Gives a document as Redis’s own arrays, integers and strings, in place of JSON text.',
    'JSON.RESP demo:book',
  ),
  'json.set': onBook(
    'subtree',
    'Stores a whole JSON document at the root path $, or replaces or adds one value inside it.',
    `JSON.SET demo:book $.author '"Frank Herbert"'`,
    show,
  ),
  'json.strappend': onBook(
    'path',
    'Adds to the end of each string that a path matches. What you add is JSON, so it has double quotes of its own.',
    `JSON.STRAPPEND demo:book $.title '" Messiah"'`,
    show,
  ),
  'json.strlen': onBook(
    'path',
    'Counts the bytes of each string that a path matches.',
    'JSON.STRLEN demo:book $.title',
  ),
  'json.toggle': onBook(
    'path',
    'Turns each true that a path matches to false, and each false to true.',
    'JSON.TOGGLE demo:book $.lent',
  ),
  'json.type': onBook(
    'path',
    'Says what each match is: object, array, string, integer, number, boolean or null.',
    'JSON.TYPE demo:book $.*',
  ),
} satisfies Entries;
