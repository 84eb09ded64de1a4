// The parts of English that rules share. They are written for outlines, in which `§` stands for a list of names.

/** Joins parts into one pattern. */
export function pattern(...parts: readonly (RegExp | string)[]): RegExp {
  return new RegExp(parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`)).join(''))
}

/** What notes call a name: the `flag` of "the `--quiet` flag". */
export const NOUN =
  /(?:flag|switch|gate|feature|metric|counter|gauge|histogram|api|version|group|endpoint|resource|kind|field|option|setting|config|configuration|key|param|parameter|arg|argument|kwarg|keyword|variable|var|env|method|function|func|fn|class|module|package|type|trait|struct|interface|enum|constant|macro|propert(?:y|ie)|attribute|annotation|label|alias|helper|hook|event|command|subcommand|plugin|directive|filter|tag|decorator|fixture|middleware|extension|export|accessor|constructor|callback|exception|handler|formatter|processor|adapter|utilit(?:y|ie)|object|mode|format|taint|prop|namespace|operator|header|rule|librar(?:y|ie)|condition|element|member|code|service|integration|tool|wrapper|variant|symbol|cli|phase|step|modifier|extractor|superclass|collector|binar(?:y|ie)|entry point|crate|component|role|linter|cop|signal|matcher|strateg(?:y|ie)|backend|driver|exporter|reporter|provider|generator|validator|selector|structure|specifier|routine|builtin|task|preset|loader|receiver|scraper|converter|alert|span|global|const|featuregate|functionality|specification|action|shortcut|(?<=config(?:uration)? )value|stanza|script|target|trigger|knob|instruction|predicate|reader|getter|setter)(?:e?s)?\b/

/** Words that end a noun phrase: `from`, `when`, `is`. */
export const FUNCTION_WORD =
  /(?:of|for|from|in|into|on|to|at|by|with|without|within|via|as|about|around|between|over|under|after|before|since|until|during|through|across|against|inside|per|than|like|using|and|or|but|so|if|when|whenever|where|while|because|unless|that|which|who|whose|is|are|was|were|be|been|has|have|had|will|would|can|cannot|could|may|must|should|does|do|did|not|no|now|it|they|we|you|use|instead|please|see|also|except|add|adds|make|fix|deprecate|remove|rename|calling|passing|returning|containing)(?![\w-])/

/** What may follow a name and still speak of it: ` command line flag`, ` feature-gate (beta)`, `/-q flag`. */
export const NOUNS = pattern(
  '(?:/-\\w\\b)?(?: \\([^()]{0,80}\\))?(?:(?: (?!',
  FUNCTION_WORD,
  ')[\\w-]+){0,3}[ -]',
  NOUN,
  ')?(?: \\([^()]{0,80}\\))?',
)

/** The words that may stand before a name and describe it: `the deprecated kubelet flag `. */
export const MODIFIERS = pattern(
  '(?:(?:(?:[a-z]+ed|alpha|beta|new|old|internal|private|obsolete|experimental) and |long[- ]since |no longer |(?!',
  FUNCTION_WORD,
  ")[\\w§¤'’./-]+ |\\w+(?:ed|ble|al), |\\([^()]{0,40}\\) )){0,7}?",
  '(?:(?<=',
  NOUN,
  ' )[-(] ?|',
  NOUN,
  '[:,] |(?:feature)?gates? (?:for|about) (?:the )?)?',
)

/** Where a clause may start: at the start, or after `kubelet: `, `[cli] `, `; ` or `, and `. */
export const CLAUSE_START = /^|[:;,\])] |\(| [-–—] |\b(?:and|but|so|note that) /

/** What leads up to a participle: `has now been `, `is `, or the nothing of "`--old` removed". */
export const IS =
  /(?:(?:is|are|was|were|has|have|had|been|(?<=is |are |now )being|got|now|also|all|both|hereby|henceforth|therefore|thus|again|marked|considered|as|[a-z]{3,}ly(?<!previously|already|only|partially|partly|accidentally|incorrectly|automatically|silently|wrongly|properly|correctly)) ){0,5}/

/** What follows a name that gives way to the next: ` flag in favour of §`. */
export const HAS_SUCCESSOR = /^[^;§]{0,30} in favou?r of §/

/** `beta`, `GA`, `generally available`. */
export const STAGE =
  /(?<![\w./-])(?:alpha|beta|stable|ga|generally available|general availability)(?![\w/]|[.-]\d)/
