import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { expect, test } from 'vitest';
import { manualFiles } from './manual-files.ts';

const pages = ['README.md', 'README.zh.md', 'CHANGELOG.md', ...manualFiles('.md').map((path) => `docs/${path}`)];
const html = new Map(pages.map((path) => [path, new Marked(gfmHeadingId()).parse(readFileSync(path, 'utf8'))]));
const found = (path, pattern) => Array.from(html.get(path).matchAll(pattern), ([, part]) => part);
const forUsers = pages.filter((path) => /^docs\/(students|teachers)\//.test(path));
const inChinese = (path) => path.replace('docs/', 'docs/zh/');

test.each(pages)('every link and picture in %s leads somewhere', (path) => {
  const isDead = (link) => {
    const [file, anchor] = decodeURI(link).split('#');
    const target = file ? posix.join(posix.dirname(path), file) : path;
    return !existsSync(target) || (anchor && !found(target, /<h\d id="([^"]*)"/g).includes(anchor));
  };
  expect(found(path, /<(?:a href|img src)="(?!https?:)([^"]*)"/g).filter(isDead)).toEqual([]);
});

test.each(forUsers)('%s has a Chinese page with the same outline', (path) => {
  expect(found(inChinese(path), /<(h\d|pre|img|tr)\b/g)).toEqual(found(path, /<(h\d|pre|img|tr)\b/g));
});

// The site publishes embed.d.ts for its users.
test.each([...forUsers, ...forUsers.map(inChinese)])('%s names no source file', (path) => {
  expect(found(path, /\b((?:app|engine|e2e|runner|cli|build)\/[\w/-]+|(?<!embed\.)[\w-]+\.tsx?)\b/g)).toEqual([]);
});
