import { create } from 'zustand';

/** Text that the browser would not copy, and that the user must therefore copy herself. */
export const useHandedOver = create<{ text: string | null }>(() => ({ text: null }));

export const handOver = (text: string | null) => useHandedOver.setState({ text });
