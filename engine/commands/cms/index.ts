export * from './count.ts';
export * from './create.ts';
