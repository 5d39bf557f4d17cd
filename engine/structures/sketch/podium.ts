/**
 * A heap with a fixed number of places and the lowest count at its root, where a newcomer pushes that item out.
 * An empty place counts 0, so all are filled before anything is expelled.
 */
import type { Bytes } from '../../protocol/bytes.ts';

export interface Contender {
  readonly item: Bytes;
  readonly fingerprint: number;
  count: number;
}

export class Podium {
  private readonly placeByItem = new Map<Bytes, number>();
  /** The bytes of its items. */
  textLength = 0;

  constructor(readonly places: (Contender | undefined)[]) {
    places.forEach((contender, place) => {
      if (!contender) return;
      this.placeByItem.set(contender.item, place);
      this.textLength += contender.item.length;
    });
  }

  get size(): number {
    return this.placeByItem.size;
  }

  /** What a newcomer must reach. */
  get lowest(): number {
    return this.countAt(0);
  }

  placeOf(item: Bytes): number | undefined {
    return this.placeByItem.get(item);
  }

  /** The highest first. Ties stay in the heap's order, and what has never been counted is left out. */
  ranking(): Contender[] {
    return this.places.filter((each): each is Contender => Boolean(each?.count)).sort((a, b) => b.count - a.count);
  }

  /** As in RedisBloom, an item whose count has fallen does not move towards the root. */
  recount(place: number, count: number): void {
    this.places[place]!.count = count;
    this.sink(place);
  }

  /** Returns the item that had to go. */
  admit(newcomer: Contender): Contender | undefined {
    const [expelled] = this.places;
    if (expelled) this.placeByItem.delete(expelled.item);
    this.textLength += newcomer.item.length - (expelled?.item.length ?? 0);
    this.seat(newcomer, 0);
    this.sink(0);
    return expelled;
  }

  private countAt(place: number): number {
    return this.places[place]?.count ?? 0;
  }

  private seat(contender: Contender | undefined, place: number): void {
    this.places[place] = contender;
    if (contender) this.placeByItem.set(contender.item, place);
  }

  /** It passes an equal count on its first step alone. That decides which of several equals goes next. */
  private sink(start: number): void {
    const { places } = this;
    const sinking = places[start]!;
    let place = start;
    for (let child = 2 * place + 1; child < places.length; child = 2 * place + 1) {
      if (child + 1 < places.length && this.countAt(child + 1) < this.countAt(child)) child++;
      const lead = sinking.count - this.countAt(child);
      if (lead < 0 || (lead === 0 && place !== start)) break;
      this.seat(places[child], place);
      place = child;
    }
    if (place !== start) this.seat(sinking, place);
  }
}
