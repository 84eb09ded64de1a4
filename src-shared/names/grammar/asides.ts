import { MODIFIERS, pattern } from './phrases'
import type { PossibleName } from './possible-names'

/** `in favour of `, `replaced by `, `instead of `: what to use, or what is no longer used. */
const ALTERNATIVE =
  /instead of|rather than|in favou?r of|in place of|(?:replaced|superseded) (?:by|with)|replac\w+ .*(?:with|by)|(?:switch|migrat|mov)\w*(?: from \S+)? to|(?:switch|migrat)\w* from|changed? \S.* to|prefer|replaces|(?:prefer|suggest|recommend|require|enforce|encourage)\w* .* over|without|(?:alias(?:es)?|shorthand|shortcut|replacement|wrappers?|alternative|equivalent|counterpart|complement) (?:for|of|to|around)/
/** `like `, `such as `, `see `: a comparison or an example. */
const COMPARISON =
  /(?:un)?like|similar(?:ly)? to|same (?:\w+ )?as|as (?:in|with)|(?<=, )as|than|such as|e\.?g\.?[,:]?|i\.e\.?,?|for (?:example|instance)[,:]?|see(?: also)?|(?:in)?(?:consisten|compatib|compl[yi])\w* with|as (?:an?|part of)|to match|analogous to|except|(?<=,|but|and) not|versions? of|complementing|in addition to|warn about|(?:detected|produced) by/
/** `use `, `via `, `based on `: how the change is made. After "when", as in "a crash when using", it is what changes. */
const MEANS =
  /(?<!\b(?:when|while|if|on|allow|allows|support|for|after|to|where|fix|fixed|by|§|before|and|with|actually) (?:\w+ )?)(?:us(?:e|es|ing)|calls)|to (?:not )?(?:use|call)|avoid using|(?<!memory |cpu |fix |fixed |allow )(?:uses?|usages?|loading) of|(?<!after |on |when )calls? to|(?<!(?:when|fix|bug|issue|passed|given|provided|specified|set) .*)(?:via|through)|based on|rel(?:y|ies|ying) on|depend\w* on|dependency on|by \w+ing|because(?: of)?|since|derived from|inherits? from|subclass(?:es)?(?: of)?|(?<!n't |not |longer )requir(?:e|es|ing)/
/** `raises `, `return a `: what comes out. */
const OUTCOME =
  /rais(?:e|es|ed|ing)|(?:throw|return)(?:s|ed|ing)?|catch|rescue|of type|instances? of|which defaults to/

const LEADS_TO_ASIDE = pattern(
  '(?:^|[ (])(?:',
  ALTERNATIVE,
  '|',
  COMPARISON,
  '|',
  MEANS,
  '|',
  OUTCOME,
  ') ',
  MODIFIERS,
  '$',
)
/** ` instead`, ` is not available`, `-based`. */
const FOLLOWS_ASIDE =
  /^(?: \w+)? instead(?! of)|^-[a-z]|^ (?:(?:error|exception)s?(?:$| (?:on|when|in|from|if))|instances?|elements?|warnings?)\b|^ (?:is|are) (?:not |un)(?:available|installed|defined)|^ (?:is missing|isn't available|stays?\b|remains?\b|continues? to|is (?:unchanged|unaffected))/
/** `previously`, `older versions`: the sentence tells how things were. */
const LOOKS_BACK = /^(?:previous|before this|prior to|older|earlier|in (?:earlier|previous|older))/
/** `RangeError`, `ENOENT`: a note that has one is about whatever gave it, unless it opens with it. */
const ERROR = /(?:Error|Exception|Warning)$|^E[A-Z]+$/
/** No pattern above looks further back. */
const REACH = 90

/** Whether the names between these words only explain the news, as an alternative, an example, a means or an outcome. */
export function isAside(before: string, after: string, candidates: readonly PossibleName[]): boolean {
  return (
    (before !== '' && candidates.every(({ text }) => ERROR.test(text))) ||
    LOOKS_BACK.test(before) ||
    FOLLOWS_ASIDE.test(after) ||
    LEADS_TO_ASIDE.test(before.slice(-REACH))
  )
}
