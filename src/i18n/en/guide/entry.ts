/** A paragraph that opens with a heading of a few words. */
export interface Entry {
  head: string;
  text: string;
}
