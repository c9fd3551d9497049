// Installs and builds whatever is missing or out of date.
import fs from 'node:fs'
import path from 'node:path'
import { root, run, say, unlessFresh } from './shell.js'
import { installRustTools, useTools } from './toolchain.js'

useTools()

unlessFresh('node_modules', ['package-lock.json'], () => {
  // npm runs `postprepare` after it has installed the packages itself, as it does for a git dependency. Unlike
  // `prepare`, that name makes npm 11 print no warning when the tarball is installed.
  if (process.env.npm_lifecycle_event === 'postprepare' && fs.existsSync(path.join(root, 'node_modules/binaryen')))
    return
  say('Installing npm packages')
  run(['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'])
})

unlessFresh('pkg/wasm', ['src', 'Cargo.toml', 'Cargo.lock', 'scripts/build.js'], () => {
  installRustTools()
  say('Compiling the Rust core to WebAssembly (some minutes the first time)')
  const output = ['--target', 'web', '--no-pack', '--out-dir', 'pkg/wasm', '--out-name', 'core']
  fs.rmSync(path.join(root, 'pkg/wasm'), { recursive: true, force: true })
  run(['wasm-pack', 'build', '--mode', 'no-install', ...output, '--', '--locked'])
  // With this file in place, `npm pack` would leave the module out.
  fs.rmSync(path.join(root, 'pkg/wasm/.gitignore'), { force: true })
})

const sources = fs.readdirSync(path.join(root, 'pkg')).filter(name => name !== 'dist')
unlessFresh(
  'pkg/dist',
  ['tsconfig.json', 'package.json', 'scripts/bundle.js', ...sources.map(name => `pkg/${name}`)],
  () => {
    say('Compiling the TypeScript package')
    fs.rmSync(path.join(root, 'pkg/dist'), { recursive: true, force: true })
    run(['npx', 'tsc', '-p', 'pkg'])
    // In a process of its own, because esbuild may have been installed only a moment ago.
    run([process.execPath, 'scripts/bundle.js'])
    fs.chmodSync(path.join(root, 'pkg/dist/hosts/command/main.js'), 0o755)
  }
)
