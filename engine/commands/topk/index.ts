export * from './add.ts';
export * from './read.ts';
