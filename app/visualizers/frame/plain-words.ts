/** The messages, with those that speak of what is inside Redis put in plain words. */
export const inPlainWords = <Words extends { plain: object }>(t: Words): Words => ({ ...t, ...t.plain });
