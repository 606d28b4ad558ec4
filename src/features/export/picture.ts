export interface Picture {
  file: File;
  /** A data URL: a chat app's built-in browser cannot save a blob's. */
  url: string;
}

/** An iPhone refuses a canvas of over 4,096 by 4,096 pixels. */
const MOST_PIXELS = 16_000_000;
const SCALE = 3;

export async function pictureOf(element: HTMLElement, name: string): Promise<Picture> {
  const { domToPng } = await import('modern-screenshot');
  await document.fonts.ready;
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (element.offsetWidth * element.offsetHeight)));
  const url = await domToPng(element, { scale });
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));
  return { url, file: new File([bytes], name, { type: 'image/png' }) };
}
