import { ownsToBreaking } from '../grammar/breaking'
import type { Mention } from '../grammar/mentions'
import { IS } from '../grammar/phrases'
import { subjectOf } from '../grammar/roles'
import { isCalled, type Shape } from './shape'

/** What no word or brand looks like: `pool_size`, `Pool::new`, `maxRetries`, `NullPointerError`; not `GitHub` or `macOS`. */
const ONLY_IN_CODE =
  /[A-Za-z\d]_[A-Za-z\d]|::|->|#|\\|^\$?[a-z]{2,}[A-Z][a-z]|[a-z]\.[A-Z]?[a-z]+[A-Z]|^(?=.{10})(?:[A-Z]+[a-z\d]+){3}/
/** `RetryHandler`, `PoolConfig`: the last word says what a class is for, and few brands end so. */
const NAMES_A_ROLE =
  /^[A-Z]\w+(?:Adapter|Buffer|Builder|Class|Client|Command|Compiler|Config|Context|Dispatcher|Driver|Emitter|Error|Exception|Executor|Factory|Filter|Formatter|Generator|Handler|Header|Interface|Iterator|Listener|Loader|Logger|Options|Parser|Plugin|Policy|Pool|Processor|Provider|Reader|Renderer|Request|Resolver|Response|Scanner|Selector|Serializer|Stream|Tracker|Validator|Warning|Watcher|Wrapper|Writer)$/
/** `pool.Config`, `relay/pool.Config`, `Pool.drain`, but not `ended.The`. */
const QUALIFIED = /(?:^|\/)[a-z]+\.[A-Z][a-z]{3}\w*$|^[A-Z]\w+\.[a-z]{4}\w*$/
const isCalledSymbol = isCalled(
  /method|function|class|interface|type|struct|trait|macro|constant|property|attribute/,
)
/** `OpenGL functions`, `MySQL type`: a word with a capital may be the brand that these belong to. */
const CAPITALIZED = /^[A-Z]\w*$/
const OWNED_BY_A_BRAND = /^ (?:\w+ )?(?:method|function|type|constant|propert|attribute)/
/** `deprecate `, `remove deprecated `, `rename `: done to names, and seldom to brands. */
const RETIRED =
  /(?:^|[:\]] )(?:deprecate[sd]?|rename[sd]?|(?:remove[sd]?|drop(?:s|ped)?) (?:the )?deprecated) $/
/** `remove `, which is done to brands too, though seldom in a breaking change. */
const REMOVED = /(?:^|[:\]] )remove[sd]? $/
const isSaidDeprecatedOrRenamed = subjectOf(IS, /(?:deprecated|renamed)\b/)
/** `MySQL`, `CephFS`, `FreeBSD`, which are brands even when they are deprecated. */
const ENDS_IN_ACRONYM = /[A-Z]{2}$/
/** Nothing, `, use §` or ` in favour of §`, as against the ` integration` that a brand would describe. */
const STANDS_ALONE = /^(?:$|[,;]| \(| (?:in favou?r of|to §|from|and|types?|funcs?)\b)/

const isSaidRemoved = subjectOf(IS, /removed\b/)

/** A bare word is a name where a note does to it what is seldom done to a brand. */
function isTreatedAsName(text: string, mention: Mention): boolean {
  const { before, after, isHead } = mention
  if (RETIRED.test(before) || (REMOVED.test(before) && ownsToBreaking(mention)))
    return STANDS_ALONE.test(after)
  if (!isHead || ENDS_IN_ACRONYM.test(text)) return false
  return isSaidDeprecatedOrRenamed(mention) || (isSaidRemoved(mention) && !CAPITALIZED.test(text))
}

export const symbol: Shape = {
  type: 'symbol',
  fits: ({ text, quoted, called }, mention) =>
    quoted ||
    called ||
    ONLY_IN_CODE.test(text) ||
    NAMES_A_ROLE.test(text) ||
    QUALIFIED.test(text) ||
    isTreatedAsName(text, mention) ||
    (isCalledSymbol(mention) && !(CAPITALIZED.test(text) && OWNED_BY_A_BRAND.test(mention.after))),
}
