import MarkdownIt from 'markdown-it'
import { isWebAddress } from './web-address'

/** `docs/upgrade.md#a:b`: no scheme, since no colon comes before the first `/`, `?` or `#`. */
const RELATIVE_ADDRESS = /^[^:/?#]*(?:[/?#]|$)/

function createRenderer(mayLinkTo: (url: string) => boolean): InstanceType<typeof MarkdownIt> {
  const markdownIt = new MarkdownIt({ html: false, linkify: true })
  // File names such as `main.go` and `README.md` would otherwise become links.
  markdownIt.linkify.set({ fuzzyLink: false, fuzzyEmail: false })
  // Every destination parses as a link, so that a refused one shows its words rather than its syntax.
  markdownIt.validateLink = () => true

  markdownIt.core.ruler.push('safe_links_only', ({ tokens }) => {
    for (const { children } of tokens) {
      let refused = false
      for (const token of children ?? []) {
        if (token.type === 'link_open') refused = !mayLinkTo(String(token.attrGet('href')))
        if (refused && token.tag === 'a') Object.assign(token, { tag: 'span', attrs: null })
      }
    }
  })

  markdownIt.renderer.rules.image = (tokens, index) =>
    markdownIt.utils.escapeHtml(`[image: ${tokens[index]?.content || 'untitled'}]`)

  return markdownIt
}

const forWindow = createRenderer(isWebAddress)

/** Renders a stranger's Markdown: raw HTML stays text, images are named, and only http(s) links are links. */
export function renderHtml(markdown: string): string {
  return forWindow.render(markdown)
}

/** As `renderHtml`, for a page that is saved among other files, where relative links lead somewhere too. */
export function renderPage(markdown: string): string {
  return createRenderer((url) => isWebAddress(url) || RELATIVE_ADDRESS.test(url)).render(markdown)
}

export function escapeHtml(text: string): string {
  return forWindow.utils.escapeHtml(text)
}
