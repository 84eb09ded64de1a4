import { escapePattern } from '@shared/base/escape-pattern'
import type { Name } from '@shared/names/name/name'

/** A name that is also a word, such as `open`, is the name only in code, in quotes or before brackets. */
const PLAIN_WORD = /^[A-Za-z][a-z]*$/
const MARKS_A_NAME = /^["'”’(]/

/** Turns each name in a rendered note into a link. Text that is already a link is left as it is. */
export function linkNames(note: HTMLElement, names: readonly Name[], onFollow: (name: string) => void): void {
  if (names.length === 0) return
  const longestFirst = names.map(({ name }) => escapePattern(name)).sort((a, b) => b.length - a.length)
  const wholeName = new RegExp(`(?<![\\w-])(?:${longestFirst.join('|')})(?!-?\\w)`, 'g')
  for (const text of textsIn(note)) {
    const parent = text.parentElement!
    if (parent.closest('a')) continue
    // From the end, so that splitting the text leaves the earlier places as they are.
    for (const { 0: name, index, input } of [...text.data.matchAll(wholeName)].reverse()) {
      const isMarked = parent.closest('code') !== null || MARKS_A_NAME.test(input.charAt(index + name.length))
      if (PLAIN_WORD.test(name) && !isMarked) continue
      const own = text.splitText(index)
      own.splitText(name.length)
      own.replaceWith(linkTo(name, onFollow))
    }
  }
}

function textsIn(element: HTMLElement): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  const texts: Text[] = []
  while (walker.nextNode()) texts.push(walker.currentNode as Text)
  return texts
}

function linkTo(name: string, onFollow: (name: string) => void): HTMLAnchorElement {
  const link = document.createElement('a')
  Object.assign(link, { href: '#', className: 'name-link', title: 'Show its timeline', textContent: name })
  link.addEventListener('click', (event) => {
    event.preventDefault()
    // The note would send the click on to the browser.
    event.stopPropagation()
    onFollow(name)
  })
  return link
}
