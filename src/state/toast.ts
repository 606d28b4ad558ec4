import { create } from 'zustand';

export interface Toast {
  text: string;
  tone?: 'bad';
  action?: { label: string; run(): void };
}

/** `dialogs` counts the open ones, which show the toast in the page's stead. */
export const useToast = create<{ toast: Toast | null; dialogs: number }>(() => ({ toast: null, dialogs: 0 }));

export const showToast = (toast: Toast | null) => useToast.setState({ toast });
