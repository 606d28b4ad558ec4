import { create } from 'zustand';

export interface Toast {
  text: string;
  tone?: 'bad';
  action?: { label: string; run(): void };
}

/** `dialogs` counts the open ones, which show the toast in the page's stead. */
export const useToast = create<{ toast: Toast | null; dialogs: number }>(() => ({ toast: null, dialogs: 0 }));

export const showToast = (toast: Toast | null) => useToast.setState({ toast });

/** Counts a dialog as open until the answer is called. A message about what went before would only cover it, unless it offers a way back. */
export function coverPage(): () => void {
  useToast.setState(({ dialogs, toast }) => ({ dialogs: dialogs + 1, toast: toast?.action ? toast : null }));
  return () => useToast.setState(({ dialogs }) => ({ dialogs: dialogs - 1 }));
}
