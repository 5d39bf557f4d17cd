import { dataOf, flat, is } from './common.ts';

/** VADD names its element after the vector. Every other command names it first. */
function elementOf({ name, argv }) {
  if (name !== 'vadd') return argv[2];
  const at = /^reduce$/i.test(argv[2]) ? 4 : 2;
  return argv[at + 2 + (/^values$/i.test(argv[at]) ? Number(argv[at + 1]) : 0)];
}

/** `holds` gets the element as it was, and as it is. */
const about = (holds) => (fact, call) => {
  const name = elementOf(call);
  const states = dataOf(call, 'vectorset').map((data) => data?.elements.find((each) => each.name === name));
  return call.group === 'vectorset' && is(fact.name, name) && Boolean(holds(...states, call));
};

function hitsOf({ name, argv, reply }) {
  const width =
    1 +
    ['WITHSCORES', 'WITHATTRIBS'].filter((flag) => argv.slice(4).some((word) => word.toUpperCase() === flag)).length;
  return name === 'vsim' && flat(reply).filter((_, at) => at % width === 0);
}

export const vectorSetClaims = {
  'vectorset.added': about((old, now) => !old && now),
  'vectorset.moved': about((old, now) => old && now.id > old.id),
  'vectorset.removed': about((old, now) => old && !now),
  'vectorset.labelled': about((_, now, { name, argv }) => name === 'vsetattr' && now.attributes === argv[3]),
  'vectorset.unlabelled': about((_, now, { name }) => name === 'vsetattr' && now.attributes === undefined),
  'vectorset.present': about((old, now) => old && now.id === old.id),
  'vectorset.absent': about((old, now) => !old && !now),
  'vectorset.found'({ count, best, element }, call) {
    const from = /^ele$/i.test(call.argv[2]) ? call.argv[3] : undefined;
    const names = (preview, name) => (name === undefined ? preview === undefined : is(preview, name));
    const hits = hitsOf(call);
    return (
      count === hits.length &&
      names(element, from) &&
      names(
        best,
        hits.find((name) => name !== from),
      )
    );
  },
  'vectorset.foundNone': (_, call) => hitsOf(call).length === 0,
};
