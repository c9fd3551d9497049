// One file runs them all, so that they share a build and a browser.
import './page.js'
import './rule.js'
import './stylesheet.js'
import './work.js'
import './files.js'
import './verdict.js'
import './safety.js'
