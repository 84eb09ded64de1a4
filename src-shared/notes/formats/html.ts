import { escapeHtml, renderPage } from '../../markup/html'
import { MARKDOWN_SIGNATURE } from '../../parse/exported'
import { withoutControls } from './controls'
import type { Writer } from './format'
import { write as writeMarkdown } from './markdown'

/** The page loads nothing and runs nothing, even if a note should get past the renderer. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'"

const STYLE = `
:root { color-scheme: light dark; }
body {
  max-width: 52rem; margin: 0 auto; padding: 2.5rem 1.25rem;
  font: 1rem/1.6 system-ui, sans-serif; overflow-wrap: break-word;
  color: light-dark(#1f2329, #e3e6eb); background: light-dark(#fff, #16181c);
}
h1 { font-size: 2rem; line-height: 1.2; }
h2 { margin-top: 2.25rem; padding-bottom: 0.25rem; border-bottom: 1px solid #8885; }
hr { margin-top: 2.25rem; border: 0; border-top: 1px solid #8885; }
li, li > p { margin: 0.4rem 0; }
a { color: light-dark(#1f5fc9, #82b1ff); }
code { padding: 0.1em 0.3em; border-radius: 4px; font: 0.875em ui-monospace, monospace; background: #8882; }
pre { padding: 0.75rem; border-radius: 6px; overflow-x: auto; background: #8882; }
pre code { padding: 0; background: none; }
blockquote { margin: 0; padding-left: 1rem; border-left: 3px solid #8885; }
table { border-collapse: collapse; }
th, td { padding: 0.25rem 0.75rem; border: 1px solid #8885; }
`

export const write: Writer = (document) => {
  const markdown = writeMarkdown(document).text.slice(0, -`${MARKDOWN_SIGNATURE}\n`.length)
  const text = `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(document.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${renderPage(markdown)}</main>
</body>
</html>
`
  return { text: withoutControls(text), markdown }
}
