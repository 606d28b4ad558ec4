/** One rule of the reference. `text` holds in both editions, and each edition's own field says where it differs. */
export interface ReferenceEntry {
  head: string;
  text?: string;
  pathfinder?: string;
  '3.5'?: string;
}

export interface ReferenceTopic {
  title: string;
  entries: ReferenceEntry[];
}
