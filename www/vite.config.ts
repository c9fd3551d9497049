import { defineConfig } from 'vite'

export default defineConfig({
  // Relative URLs let the page work from any folder of a static host.
  base: './',
  build: { chunkSizeWarningLimit: 1000 }
})
