/** A paragraph that opens with a heading of a few words. */
export interface Entry {
  /** Its address, `#/rules/<id>`, which is the same in every language. */
  id?: string;
  head: string;
  text: string;
}
