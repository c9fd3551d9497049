// `npm run test:release`: installs the package as a user does, from its tarball and from a git URL, and uses it.
import './build.js'
import { installEngines } from './engines.js'
import { runTests } from './run-tests.js'
import { say } from './shell.js'

installEngines()

say('Running the tests of packaging and of the git install (some minutes)')
runTests(folder => folder === 'release')
