/**
 * Finds whether a regular expression matches anywhere in a text. It follows every way through the graph at once, so
 * no pattern makes it backtrack, as JavaScript's own would. Each set of places that it has been in is kept with where
 * each byte led from there, so most bytes cost one lookup.
 */
import { graphOf, type Node } from './graph.ts';
import { Anchor, type Regex } from './tree.ts';

type Previous = 'none' | 'word' | 'other';

interface State {
  readonly nodes: readonly Node[];
  readonly previous: Previous;
  /** By byte. True where a match ends just before that byte. */
  readonly after: (State | true | undefined)[];
}

/** Working out a move costs about this much beside its nodes. It also bounds the memory that moves are kept in. */
const STEPS_PER_MOVE = 250;
const STEPS_PER_NODE = 4;

const isWord = (byte: number) => /\w/.test(String.fromCharCode(byte));

/** Redis takes a zero byte for the end, and either end for a boundary. */
function anchorsAt(previous: Previous, byte: number): number {
  const [wasWord, isWordNext] = [previous === 'word', isWord(byte)];
  const ends = (previous === 'none' ? Anchor.start : 0) | (byte === 0 ? Anchor.end : 0);
  if (wasWord !== isWordNext) return ends | Anchor.boundary | (wasWord ? Anchor.wordEnd : Anchor.wordStart);
  return ends | (ends ? Anchor.boundary : Anchor.noBoundary);
}

export class Matcher {
  private readonly graph: { start: Node; goal: Node };
  private readonly states = new Map<string, State>();
  private readonly first: State = { nodes: [], previous: 'none', after: [] };

  constructor(
    regex: Regex,
    private readonly spend: (steps: number) => void,
  ) {
    this.graph = graphOf(regex, spend);
  }

  test(text: string): boolean {
    let state = this.first;
    for (let at = 0; at <= text.length; at++) {
      const byte = at < text.length ? text.charCodeAt(at) : 0;
      const next = (state.after[byte] ??= this.move(state, byte));
      if (next === true) return true;
      state = next;
    }
    return false;
  }

  private move({ nodes, previous }: State, byte: number): State | true {
    const holding = anchorsAt(previous, byte);
    const reached = new Set([this.graph.start, ...nodes]);
    const taken = new Set<Node>();
    for (const { accepts, anchors, next } of reached) {
      const passes = accepts ? accepts[byte] : (anchors & holding) === anchors;
      if (passes) for (const each of next) (accepts ? taken : reached).add(each);
    }
    this.spend(STEPS_PER_MOVE + STEPS_PER_NODE * reached.size);
    return reached.has(this.graph.goal) || this.stateOf([...taken], isWord(byte) ? 'word' : 'other');
  }

  private stateOf(nodes: Node[], previous: Previous): State {
    const name = `${previous} ${Uint32Array.from(nodes, ({ id }) => id).sort()}`;
    if (!this.states.has(name)) this.states.set(name, { nodes, previous, after: [] });
    return this.states.get(name)!;
  }
}
