import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site work from any sub-path of any host.
  base: './',
  plugins: [react(), tailwindcss()],
  build: { outDir: 'dist/web', emptyOutDir: true },
  test: {
    include: ['src/**/*.test.ts'],
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 60_000,
  },
});
