import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FRAME_SCRIPT, FRAME_SCRIPT_HASH } from './frame-script.ts';

test("the hash that hosts are told to allow is the frame's script's", () => {
  expect(`sha256-${createHash('sha256').update(FRAME_SCRIPT).digest('base64')}`).toBe(FRAME_SCRIPT_HASH);
  expect(readFileSync('docs/teachers/hosting.md', 'utf8')).toContain(`'${FRAME_SCRIPT_HASH}'`);
});
