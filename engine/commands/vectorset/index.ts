export * from './read.ts';
export * from './similar.ts';
export * from './write.ts';
