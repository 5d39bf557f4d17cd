/** Commands of Redis 8.8 that a table here may lack. They get a truer error than "unknown command". */
const names = new Set(
  `
  cluster|migration cluster|syncslots pfdebug pfselftest psync replconf restore-asking sync trimslots xcfgset
  xidmprecord`
    .trim()
    .split(/\s+/),
);

/** JSON and search: modules that ship with Redis. */
const moduleCommand = /^(json|ft)\.\w+$/;

export const isRealCommand = (name: string): boolean => names.has(name) || moduleCommand.test(name);
