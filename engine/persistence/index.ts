// Loaded on demand, through `part.ts`: the first screen needs none of it.
export { dumpValue, valueFromDump } from './dump.ts';
export { loadRdb, type LoadOptions, type LoadReport } from './load-rdb.ts';
export { RdbError, type RdbFault } from './rdb/rdb-error.ts';
export { saveExactly, saveRdb } from './save-rdb.ts';
