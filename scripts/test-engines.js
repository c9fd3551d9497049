// `npm run test:engines`: installs old and current browser engines, and checks our output in them.
import './build.js'
import { ENGINES, installEngines } from './engines.js'
import { runTests } from './run-tests.js'
import { say } from './shell.js'

installEngines(Object.keys(ENGINES))

say('Running the engine tests (some minutes)')
runTests(folder => folder === 'engines')
