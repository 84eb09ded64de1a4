import { NOUN, pattern } from '../grammar/phrases'
import type { NonName } from './non-name'

/** `fast`, `Always`, `read-only`: a word, which only its place in the sentence tells from a name. */
const PLAIN_WORD = /^[A-Za-z][a-z\d]*(?:-[a-z\d]+)*$/
/** `is set to `, `defaults to `, `the value `. */
const GIVEN_AS_VALUE =
  /\b(?:(?:set|sets|setting|default(?:s|ed|ing)?|equal)(?: it| this| §)?(?: \w+)? to|values?(?: of| is| are)?:?|default (?:is|of)|default:|(?:if|when) § is(?: not)?|strings?|word) $/
/** ` value`, ` prefix`. */
const CALLED_A_VALUE = /^ (?:prefix|suffix|string|character|encoding|scheme|locale)(?:e?s)?\b/
/** `GET`, `HEAD`. */
const HTTP_METHOD = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|CONNECT|TRACE)$/
/** `utf-8`, `sha256`, `aarch64-linux-gnu`, `en_US.UTF-8`, `stdin`, `ctrl-c`. */
const WELL_KNOWN =
  /^(?:utf-?\d+|ascii|latin-?1|shift_jis|https?(?:\/[\d.]+)?|localhost|std(?:in|out|err)|(?:snake|kebab|camel|pascal)[_-]?case|(?:ctrl|alt|shift)-\w+|(?:aarch64|arm(?:64|v\d)|i[36]86|amd64|wasm32|riscv64|powerpc|s390x)\S*|en_US\S*)$/i
const CALLED_A_NAME = pattern('^ (?:\\w+ )?', NOUN)

export const value: NonName = ({ text, called, opening }, { before, after }) =>
  !called &&
  (HTTP_METHOD.test(text) ||
    (WELL_KNOWN.test(text) && !CALLED_A_NAME.test(after)) ||
    ((opening === '"' || opening === "'") && !CALLED_A_NAME.test(after) && !text.includes('_')) ||
    (PLAIN_WORD.test(text) && (GIVEN_AS_VALUE.test(before) || CALLED_A_VALUE.test(after))))
