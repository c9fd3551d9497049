// `npm test`: sets up what is missing, then runs every check and test but those of `test:engines` and `test:release`.
import './build.js'
import { installEngines } from './engines.js'
import { runTests } from './run-tests.js'
import { run, say } from './shell.js'
import { installRustTools } from './toolchain.js'

installRustTools()
installEngines()

say('Running the Rust tests')
run(['cargo', 'test', '--quiet', '--locked'], { stdio: ['ignore', 'inherit', 'inherit'] })

say('Running the static checks, and the tests of the package and the playground')
runTests(folder => !['engines', 'release'].includes(folder))
