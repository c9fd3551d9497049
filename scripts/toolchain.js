// Finds or installs what builds the WebAssembly module, and puts it on PATH.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { attempt, fail, output, root, run, say } from './shell.js'

const TARGET = 'wasm32-unknown-unknown'

// Outside the checkout, because npm builds a git dependency in a new folder each time.
const tools = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'resolution-prefixer')
const conda = path.join(tools, 'conda')
const prebuilt = path.join(tools, 'wasm-pack')

function hasTarget() {
  const libraries = output(['rustc', '--print', 'target-libdir', '--target', TARGET])
  return libraries !== undefined && fs.existsSync(libraries)
}

function addWithRustup() {
  say(`Adding Rust's ${TARGET} target with rustup`)
  return attempt(['rustup', 'target', 'add', TARGET])
}

/**
 * @param {string} folder
 * @param {string[]} packages
 */
function installFromConda(folder, packages) {
  if (output(['micromamba', '--version']) === undefined) return false
  say(`Installing ${packages.join(', ')} from conda-forge`)
  return attempt(['micromamba', 'create', '-qy', '-p', folder, '-c', 'conda-forge', ...packages])
}

function addWithConda() {
  return installFromConda(conda, ['rust=1.96', `rust-std-${TARGET}`])
}

function installTarget() {
  // conda-forge is the source that CI machines are sure to reach.
  const sources = process.env.CI ? [addWithConda, addWithRustup] : [addWithRustup, addWithConda]
  if (!sources.some(add => add() && hasTarget())) {
    fail(`Rust with the ${TARGET} target is needed. Install rustup (https://rustup.rs) or micromamba, and try again.`)
  }
}

/**
 * @param {string} crate
 * @param {string[]} flags
 */
export function cargoInstall(crate, flags) {
  say(`Building ${crate} (once, a minute or two)`)
  const command = ['cargo', 'install', crate, '--debug', '--force', '--root', tools, ...flags]
  // The newest dependencies may need a newer Rust, and a registry mirror may lack the locked ones.
  if (!attempt([...command, '--locked'], { cwd: os.tmpdir() })) run(command, { cwd: os.tmpdir() })
}

export function useTools() {
  const folders = [
    path.join(tools, 'bin'),
    path.join(conda, 'bin'),
    path.join(prebuilt, 'bin'),
    path.join(root, 'node_modules', '.bin')
  ]
  process.env.PATH = [...folders, process.env.PATH].join(path.delimiter)
}

export function installRustTools() {
  if (!hasTarget()) installTarget()
  // npm's wasm-pack, and wasm-pack's own installer of wasm-bindgen, download from GitHub, which not every CI reaches.
  if (output(['wasm-pack', '--version']) === undefined && !installFromConda(prebuilt, ['wasm-pack'])) {
    cargoInstall('wasm-pack', [])
  }
  const version = /wasm-bindgen = "=(.+)"/.exec(fs.readFileSync(path.join(root, 'Cargo.toml'), 'utf8'))?.[1] ?? ''
  if (output(['wasm-bindgen', '--version']) !== `wasm-bindgen ${version}`) {
    say('Building wasm-bindgen (once, under a minute)')
    // It runs for under a second, so optimizing it would only add to the wait.
    const unoptimized = ['--debug', '--config', 'profile.dev.opt-level=0']
    run(['cargo', 'install', '--quiet', '--path', 'bindgen', '--locked', ...unoptimized, '--force', '--root', tools])
  }
}
