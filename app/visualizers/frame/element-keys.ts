/**
 * Makes React keys for one drawing. An element keeps its key from one command to the next, which spares the browser
 * laying it out anew. One that is animated gets a new key with each command, so that its animation starts again.
 */
export function elementKeys(serial: number | undefined): (name: string, isAnimated: boolean) => string {
  const seen = new Map<string, number>();
  return (name, isAnimated) => {
    const identity = `${isAnimated ? serial : '-'} ${name}`;
    const earlier = seen.get(identity) ?? 0;
    seen.set(identity, earlier + 1);
    return `${earlier} ${identity}`;
  };
}
