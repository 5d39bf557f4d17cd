export * from './add.ts';
export * from './chunks.ts';
export * from './read.ts';
export * from './remove.ts';
