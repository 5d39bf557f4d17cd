/** Commands of Redis 8.8 that a table here may lack. They get a truer error than "unknown command". */
const names = new Set(
  `
  cluster|migration cluster|syncslots pfdebug pfselftest psync replconf restore-asking sync trimslots xcfgset
  xidmprecord`
    .trim()
    .split(/\s+/),
);

/** Redis Search, which ships with Redis as a module. */
const moduleCommand = /^ft\.\w+$/;

export const isRealCommand = (name: string): boolean => names.has(name) || moduleCommand.test(name);
