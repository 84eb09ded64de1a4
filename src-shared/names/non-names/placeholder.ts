import type { NonName } from './non-name'

/** `foo`, `hook_foo`, `myMethod`, `some_value`: what an example makes up. */
const MADE_UP =
  /(?:^|[._-])(?:foo|baz|qux|something)(?:$|[._-]|\d)|^bar(?:$|\.|\d)|^(?:[Mm]y|some|your)(?:_|[A-Z][a-z])|^Foo/
/** The `deps` of "`deps`: bump it", which says what sort of work a note is. */
const SORT_OF_WORK = /^(?:deps|docs?|ci|chore|tests?|build|misc)$/

export const placeholder: NonName = ({ text }, { before, after }) =>
  MADE_UP.test(text) || (before === '' && after.startsWith(':') && SORT_OF_WORK.test(text))
