import { defineConfig } from 'vite'

// The page runs in the browsers that it teaches about. This lowers syntax; `lib` in tsconfig.json keeps newer functions out.
const target = ['safari15', 'ios15', 'chrome90', 'firefox90']

export default defineConfig({
  // Relative URLs let the page work from any folder of a static host.
  base: './',
  build: { target, chunkSizeWarningLimit: 1000 }
})
