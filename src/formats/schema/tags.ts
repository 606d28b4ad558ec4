import { BOOK_LIMITS } from '../limits';

/** Tags as people type them: parted by commas, with or without a hash. */
export function readTags(text: string): string[] {
  const tags = text.split(/[,;，、；#]/).map((tag) => tag.trim());
  return tags.filter((tag, i) => tag && tags.findIndex((other) => other.toLowerCase() === tag.toLowerCase()) === i);
}

export const tagsFit = (tags: string[]) =>
  tags.length <= BOOK_LIMITS.tags && tags.every(({ length }) => length <= BOOK_LIMITS.tag);
