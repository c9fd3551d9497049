export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f5f7, #14161a);
  --card: light-dark(#fff, #1e2127);
  --text: light-dark(#1b1f27, #e8eaee);
  --quiet: light-dark(#566070, #a3acba);
  --line: light-dark(#d5d9e0, #3a404b);
  --bad: light-dark(#c9182b, #ff7b86);
  --good: light-dark(#13753a, #5fd38a);
}
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 90rem; margin: auto; padding: clamp(0.5rem, 2vw, 2rem); overflow-wrap: anywhere }
h1, h2 { margin: 0; line-height: 1.25 }
h2 { font-size: 1.3rem }
h2::first-letter { text-transform: uppercase }
h3 { margin: 1rem 0 0; font-size: 1rem }
code { color: var(--quiet); font-size: 0.875rem }
q { font-weight: 600 }
ol, ul { margin: 0.5rem 0; padding-left: 1.5rem }
section { margin-top: 1.25rem; padding: clamp(0.75rem, 2vw, 1.5rem); border-radius: 0.75rem; background: var(--card) }
.quiet { margin: 0.25rem 0 0.75rem; color: var(--quiet) }
.mend { margin: 0.75rem 0 0; padding: 0.5rem 0.75rem; border-left: 4px solid var(--quiet); background: #8881 }
.proven, .proven-with-scripts { border-color: var(--good) }
.not-proven { border-color: var(--bad) }

.shots { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem; margin-bottom: 1rem }
figure { --mark: #0b62d6; margin: 0 }
figcaption { margin-bottom: 0.25rem; color: var(--quiet); font-weight: 600 }
.shot { position: relative; outline: 1px solid var(--line) }
.shot img { display: block; width: 100% }
.odd { --mark: #d6162c }
.odd figcaption { color: var(--bad) }
.odd .shot { outline: 2px solid var(--bad) }
.box { position: absolute; border: 2px solid var(--mark) }
.box.missing { border-style: dashed; background: #d6162c22 }
.box b {
  z-index: 1; position: absolute; right: -2px; bottom: -2px; translate: 70% 70%; width: 1.4em; border-radius: 50%;
  background: var(--mark); color: #fff; font-size: 0.7rem; line-height: 1.4; text-align: center;
}
@media (width < 45rem) { .shots { grid-template-columns: 1fr } }
`
