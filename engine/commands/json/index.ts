export * from './arrays.ts';
export * from './describe.ts';
export * from './get.ts';
export * from './leaves.ts';
export * from './numbers.ts';
export * from './remove.ts';
export * from './set.ts';
