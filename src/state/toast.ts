import { create } from 'zustand';

export interface Toast {
  text: string;
  tone?: 'bad';
  action?: { label: string; run(): void };
}

export const useToast = create<{ toast: Toast | null }>(() => ({ toast: null }));

export const showToast = (toast: Toast | null) => useToast.setState({ toast });
