import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Asks for a family of commands together with all that it imports. Vite saves those round trips for the page alone. */
export const flatImports = (): Plugin => ({
  name: 'keyspace-flat-imports',
  renderChunk(code, { isEntry, fileName }, _, { chunks }) {
    if (!isEntry) return undefined;
    const flat = code.replace(/import\("\.\/([^"]+)"\)/g, (call, name: string) => {
      const { imports, moduleIds } = chunks[`assets/${name}`]!;
      if (!moduleIds.some((id) => id.includes('/engine/commands/'))) return call;
      const needed = new Set(imports);
      for (const each of needed) for (const further of chunks[each]!.imports) needed.add(further);
      const others = [...needed].filter((each) => each !== fileName).map((each) => `"./${basename(each)}"`);
      return `importWith(${call}, [${others.join()}])`;
    });
    // A failure of theirs is also that of the file that imports them.
    const helper = `function importWith(file, others) { for (const each of others) import(each).catch(() => {}); return file; }`;
    return { code: `${flat}\n${helper}`, map: null };
  },
});
