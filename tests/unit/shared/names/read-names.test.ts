import { readNames } from '@shared/names/reading/read-names'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { effects, sureNames } from '../../support/names-in-note'

test.each([
  ['Honour --dry-run=client again.', '--dry-run flag'],
  ['Honour `relay push --force` again.', '--force flag'],
  ['Needs the FastDrain feature gate.', 'FastDrain gate'],
  ['Run with `--feature-gates=Turbo=true`.', 'Turbo gate'],
  ['Try it:\n\n```\nrelay --gates Turbo=true --other\n```', 'Turbo gate'],
  ['Counts in relay_drain_duration_seconds were low.', 'relay_drain_duration_seconds metric'],
  ['Serve queues.example.io/v1beta1 over HTTP.', 'queues.example.io/v1beta1 api'],
  ['Validate `.spec.drainTimeout` early.', 'spec.drainTimeout field'],
  ['Read the "timeout" option early.', 'timeout option'],
  ['Read the RELAY_HOME environment variable.', 'RELAY_HOME variable'],
  ['Speed up [`Pool#drain(force)`](https://example.com/a_b).', 'Pool#drain symbol'],
  ['Tidy <code>pool\\_size</code>\\.', 'pool_size symbol'],
  ['Tidy read_all/write_all in src/read_all and `docs/a/b`.', 'read_all symbol,write_all symbol'],
  ['Set `mode` to `fast` or `"slow"` for `HEAD` in `.rst` files.', 'mode symbol'],
  ['Drop cache_* on x86_64, _really_. Thanks to dev_one.', ''],
  ['Fix `let` statements and `match` expressions.', ''],
  ['Allow `foo()`, `hook_foo` and `myHandler` to read `stdin` as `utf-8` on `aarch64`.', ''],
  ['Escape `search_data.json` and `.pyi` files.', ''],
  ['`deps` Bump it again.', ''],
  ['Fix the `end` keyword argument when `catch=False`.', 'end option,catch symbol'],
  ['Speed up pool.DrainAll and Pool.Size.', 'pool.DrainAll symbol'],
  ['Deprecate GetSize in favour of SharedSize.', 'GetSize symbol'],
  ['FlexDrain is deprecated, and SpoolDB is removed.', 'FlexDrain symbol'],
  ['Fix RetryHandler and PoolConfig on GitHub.', 'RetryHandler symbol,PoolConfig symbol'],
  ['Speed up Relay\\Spool\\Queue and $maxDepth.', 'Relay\\Spool\\Queue symbol,$maxDepth symbol'],
  ['Speed up `fn drain()` and `struct pool_stats`.', 'drain symbol,pool_stats symbol'],
  ['Speed up drain_all!() and `colours.search.bar`.', 'drain_all! symbol,colours.search.bar symbol'],
  ['Speed up `__init__`, which is __not__ slow.', '__init__ symbol'],
  ['Remove the GAed gates.', ''],
  ['Deprecate GitHub integration and the gRPC Info function.', ''],
  ['Spool.example.io/v1beta1 is slow.', 'spool.example.io/v1beta1 api'],
  ['Honour the `--cache.*` and `relay --log-*` flags.', ''],
  ['Works on GitHub and macOS with `true`, `1.2` and `config.yaml`.', ''],
])('%s', (markdown, expected) => {
  expect(
    sureNames(markdown)
      .map(({ name, type }) => `${name} ${type}`)
      .join(),
  ).toBe(expected)
})

test('a word of more than 200 characters is no name', () => {
  const long = 'a_b'.repeat(67)
  expect(effects(`Removed ${long}. Removed \`${long}\`. Removed a_b.`)).toBe('a_b: Removed')
})

test('any text gives each name once, and only names that it holds', () => {
  const pieces = [
    '`',
    '--old',
    'a_b',
    ' ',
    ', ',
    '. ',
    '\n- ',
    '\n\n',
    '§',
    'Removed ',
    'Renamed ',
    ' to ',
    '```\n',
    'On=true',
    ':',
    '(',
    ')',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
      const markdown = parts.join('')
      const names = readNames(markdown).map(({ name }) => name)
      expect(new Set(names).size).toBe(names.length)
      for (const name of names) expect(markdown.replaceAll('§', '')).toContain(name)
    }),
  )
})
