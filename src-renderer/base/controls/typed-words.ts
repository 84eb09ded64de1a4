/** How a picker's list is searched: each typed word must occur in the text, in any order and letter case. */
export function hasEveryWord(text: string, typed: string): boolean {
  const searched = text.toLowerCase()
  return typed
    .toLowerCase()
    .split(' ')
    .every((word) => searched.includes(word))
}
