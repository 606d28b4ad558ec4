export interface Picture {
  file: File;
  /** A data URL: a chat app's built-in browser cannot save a blob's. */
  url: string;
}

/** An iPhone refuses a canvas of over 4,096 by 4,096 pixels. */
const MOST_PIXELS = 16_000_000;
const SCALE = 3;

export const pngOf = (dataUrl: string) =>
  new Blob([Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (character) => character.charCodeAt(0))], {
    type: 'image/png',
  });

export async function pictureOf(element: HTMLElement, name: string): Promise<Picture> {
  const { domToPng } = await import('modern-screenshot');
  await document.fonts.ready;
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (element.offsetWidth * element.offsetHeight)));
  const url = await domToPng(element, { scale });
  return { url, file: new File([pngOf(url)], name, { type: 'image/png' }) };
}
