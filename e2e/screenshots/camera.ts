import { mkdirSync, writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import UPNG from 'upng-js';

const COLOURS = 256;

/** Collects shots, and saves them as one PNG, which moves if there are several. */
export class Camera {
  private readonly frames: { image; ms: number }[] = [];

  /** Waits until two shots in a row are alike, so that nothing is caught half drawn. */
  async shoot(subject: Page | Locator, ms = 0): Promise<void> {
    let [last, shot] = [Buffer.alloc(0), await subject.screenshot()];
    while (!shot.equals(last)) {
      await new Promise((resolve) => setTimeout(resolve, 400));
      [last, shot] = [shot, await subject.screenshot()];
    }
    this.frames.push({ image: UPNG.decode(shot), ms });
  }

  save(folder: string, name: string): void {
    const { width, height } = this.frames[0].image;
    const pixels = this.frames.map(({ image }) => UPNG.toRGBA8(image)[0]);
    const delays = this.frames.map(({ ms }) => ms);
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}.png`, Buffer.from(UPNG.encode(pixels, width, height, COLOURS, delays)));
  }
}
