import { upperAscii } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { nil } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import { compact } from '../../structures/json/print.ts';
import { type Json, newObject, setMember } from '../../structures/json/tree.ts';
import { JsonDocument } from '../../values/json.ts';
import {
  findValues,
  isText,
  jsonErrors,
  nextPath,
  nextText,
  pathOrRoot,
  readDocument,
  reading,
  reads,
  ROOT,
} from './access.ts';
import { Path } from './path/syntax.ts';
import {
  bracketedReplies,
  type Format,
  FORMAT_NEEDS_RESP3,
  formatNamed,
  formattedReplies,
  listOf,
  textReply,
  WRONG_FORMAT,
} from './replies.ts';
import { Work } from './work.ts';

/** Options and paths come in any order, and end at a word that is not UTF-8. */
function readRequest(args: Args, isResp3: boolean) {
  const paths: Path[] = [];
  const layout = { ...compact };
  let format: Format = 'STRING';
  while (isText(args.argv[args.position])) {
    if (args.accept('INDENT')) layout.indent = nextText(args);
    else if (args.accept('NEWLINE')) layout.newline = nextText(args);
    else if (args.accept('SPACE')) layout.space = nextText(args);
    else if (args.accept('FORMAT')) {
      if (!isResp3 && paths.length === 0) fail(FORMAT_NEEDS_RESP3);
      const word = nextText(args);
      format = upperAscii(word) === 'STRINGS' ? fail(WRONG_FORMAT) : formatNamed(word);
    } else if (!args.accept('NOESCAPE')) paths.push(new Path(args.bytes()));
  }
  return { paths: paths.length > 0 ? paths : [ROOT], layout, format: isResp3 ? format : 'STRING' };
}

/** A legacy path's one value, which may be missing, or else the list of all. */
function answerTo(document: JsonDocument, path: Path, work: Work, isLegacy = path.isLegacy): Json | undefined {
  const values = findValues(document, path, work, isLegacy);
  return isLegacy ? values[0] : listOf(values);
}

const present = (value: Json | undefined): Json => (value === undefined ? fail(jsonErrors.noPath) : value);

export const get = reading(
  'JSON.GET key [INDENT indent] [NEWLINE newline] [SPACE space] [FORMAT <STRING|EXPAND1|EXPAND>] [path...]',
  ({ server, client, db }, args) => {
    const key = args.key();
    const { paths, layout, format } = readRequest(args, client.protocol === 3);
    const document = readDocument(db, key);
    if (!document) return nil;
    const work = new Work(server.budget);
    if (format !== 'STRING') {
      const replyTo = formattedReplies(format, work, layout);
      return paths.map((path) => (path.isValid ? findValues(document, path, work, false).map(replyTo) : []));
    }
    if (paths.length === 1) return textReply(present(answerTo(document, paths[0]!, work)), work, layout);
    const isLegacy = paths.every((path) => path.isLegacy);
    const byPath = newObject();
    for (const path of paths)
      if (path.isValid) setMember(byPath, path.typed, present(answerTo(document, path, work, isLegacy)));
    return textReply(byPath, work, layout);
  },
);

export const getMany = command({
  ...reads,
  syntax: 'JSON.MGET key... path',
  // Redis knows only of the first.
  keys: [1, 1, 1],
  run({ server, db }, args) {
    const keys = args.take(args.left - 1);
    const path = nextPath(args);
    const work = new Work(server.budget);
    return keys.map((key) => {
      const document = db.find(key);
      const answer = document instanceof JsonDocument && path.isValid ? answerTo(document, path, work) : undefined;
      return answer === undefined ? nil : textReply(answer, work);
    });
  },
});

export const resp = reading('JSON.RESP key [path]', ({ server, db }, args) => {
  const [key, path] = [args.key(), pathOrRoot(args)];
  const document = readDocument(db, key);
  if (!document) return nil;
  const work = new Work(server.budget);
  const values = findValues(document, path, work);
  const replyTo = bracketedReplies(work);
  return path.isLegacy ? replyTo(present(values[0])) : values.map(replyTo);
});
