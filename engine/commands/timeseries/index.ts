export { alter, create } from './create.ts';
export { get, info, range, reverseRange } from './read.ts';
export * from './rules.ts';
export * from './search.ts';
export * from './topology.ts';
export * from './write.ts';
