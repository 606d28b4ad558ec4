import { create } from 'zustand';

export interface OutgoingFile {
  name: string;
  content: string | Blob;
  /** What she should know about it. */
  note?: string;
  /** Told when it has left the app, and when she says that it did not arrive after all. */
  onSaved?(saved: boolean): void;
}

/** Text that the browser would not copy, and a file that it would not download. The user must take them another way. */
export const useHandedOver = create<{ text: string | null; file: OutgoingFile | null }>(() => ({
  text: null,
  file: null,
}));

export const handOver = (text: string | null) => useHandedOver.setState({ text });
export const handOverFile = (file: OutgoingFile | null) => useHandedOver.setState({ file });
