export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f5f7, #14161a);
  --card: light-dark(#fff, #1e2127);
  --text: light-dark(#1b1f27, #e8eaee);
  --quiet: light-dark(#525c6b, #a3acba);
  --line: light-dark(#d5d9e0, #3a404b);
  --link: light-dark(#0b57c2, #8ab8ff);
  --error: light-dark(#c9182b, #ff7b86);
  --warning: light-dark(#935700, #f2b84b);
  --right: light-dark(#13753a, #5fd38a);
}
.error { --severity: var(--error) }
.warning { --severity: var(--warning) }

body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 68rem; margin: auto; padding: clamp(0.75rem, 2vw, 2rem); overflow-wrap: anywhere }
h1, h2, h3 { margin: 0; line-height: 1.3 }
h1 { font-size: clamp(1.5rem, 4vw, 2rem) }
h2 { margin-top: 1.5rem; font-size: 1.25rem }
h3 { font-size: 1.125rem }
p { margin: 0.25rem 0 0 }
ul { margin: 0.75rem 0 0; padding-left: 1.25rem }
a { color: var(--link) }
code { font: 0.875rem ui-monospace, monospace }
pre { margin: 0.5rem 0 0; white-space: pre-wrap; user-select: all }
.quiet { color: var(--quiet); font-weight: normal }
figure p { font-size: 0.875rem }
ul + p { margin-top: 0.75rem }

article, .card { margin-top: 0.75rem; padding: clamp(0.75rem, 2vw, 1.25rem); border-radius: 0.5rem; background: var(--card) }
article:not(.page), .card.error { border-top: 4px solid var(--severity) }
.card ul { margin: 0 }
.kind { margin: 0 0 0.25rem; color: var(--severity) }
.fix { margin-top: 0.75rem; padding: 0.5rem 0.75rem 0.75rem; border-radius: 0.375rem; background: var(--page) }

.pictures { display: flex; flex-wrap: wrap; gap: 0.75rem 1.5rem; margin-top: 1rem }
figure { max-width: 100%; margin: 0 }
figure.broken { --verdict: var(--severity); --mark: #e3122d }
figure.right { --verdict: var(--right); --mark: #0b62d6 }
figcaption { margin-bottom: 0.375rem; color: var(--verdict); font-weight: 600 }
.picture { position: relative; overflow: hidden; outline: 1px solid var(--line); background: repeating-linear-gradient(135deg, #fff 0 6px, #dde0e6 0 8px) }
.picture > * { position: absolute }
.mark { outline: 2px solid var(--mark) }

table { margin-top: 1rem; border-collapse: collapse; font-size: clamp(0.75rem, 3vw, 0.9375rem); overflow-wrap: normal }
th, td { padding: 0.25rem 0 0.25rem clamp(0.25rem, 1.5vw, 1.5rem); border-bottom: 1px solid var(--line); text-align: right }
th:first-child { padding-left: 0; text-align: left }
td { white-space: nowrap }
tbody th { font-weight: normal }

.page { display: flex; flex-wrap: wrap; gap: 0.75rem 1.25rem; align-items: start }
.page > img { outline: 1px solid var(--line) }
.page > div { flex: 1 1 20rem; min-width: 0 }
.page li { padding: 0.125rem 0 }
.strip, .scale { position: relative; height: 1.25rem }
.strip { margin-top: 0.75rem; background: color-mix(in srgb, var(--right) 25%, transparent) }
.strip span { position: absolute; top: 0; bottom: 0; margin-inline: -2px; background: var(--severity) }
.strip .error { z-index: 1 }
.scale span { position: absolute; left: var(--at); translate: -50%; white-space: nowrap; color: var(--quiet); font-size: 0.8125rem }
.scale :first-child { translate: none }
.scale :last-child { translate: -100% }
`
