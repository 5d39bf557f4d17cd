// The plugin runs this in a process of its own, and reads the pages from its output.
import { plainPages } from './site.ts';

const { SITE_URL } = process.env;

const pages = await plainPages(SITE_URL ? new URL(SITE_URL).href.replace(/\/?$/, '/') : undefined);
process.stdout.write(JSON.stringify([...pages]));
