/** What only servers and their tools send to one another. */
const internals = /^(p?sync|replconf|restore-asking|trimslots|cluster\|(migration|syncslots))$/;

/** Redis Search, which ships with Redis as a module. */
const search = /^ft\.\w+$/;

/** Commands of Redis 8.8 that are not built. They get a truer error than "unknown command". */
export const isRealCommand = (name: string): boolean => internals.test(name) || search.test(name);
