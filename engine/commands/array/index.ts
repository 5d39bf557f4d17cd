export * from './aggregate.ts';
export * from './cursor.ts';
export * from './grep.ts';
export * from './info.ts';
export * from './read.ts';
export * from './write.ts';
