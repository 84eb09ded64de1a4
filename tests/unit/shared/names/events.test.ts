import { readNames } from '@shared/names/reading/read-names'
import { expect, test } from 'vitest'
import { effects, sureNames } from '../../support/names-in-note'

test.each([
  ['Removed `--old`; use `--new`.', '--old: Removed | --new: Mentioned'],
  [
    'relay: the `--a1`, `--b1` and `--c1` flags have been removed.',
    '--a1: Removed | --b1: Removed | --c1: Removed',
  ],
  [
    'The following flags are removed:\n- `--a1`\n- `--b1`: use `--c1`',
    '--a1: Removed | --b1: Removed | --c1: Mentioned',
  ],
  ['Remove the ~~`drain()`~~ and ~~`flush()`~~ methods.', 'drain: Removed | flush: Removed'],
  ['Removed the read_all, parse and write_all methods.', 'read_all: Removed | write_all: Removed'],
  ['Removed `--old`, however, `--new` stays.', '--old: Removed | --new: Mentioned'],
  ['`Pool` (and `AsyncPool`) are deprecated.', 'Pool: Deprecated | AsyncPool: Deprecated'],
  ['Removed the `relay-agent` flag `--old`.', 'relay-agent: Mentioned | --old: Removed'],
  ['`--old` was deprecated in 1.2 and is now removed.', '--old: Removed'],
  ['`--old` will be removed in 1.35.', '--old: Deprecated, to be removed in 1.35'],
  ['Deprecated `--old`. It will be removed in v2.0.', '--old: Deprecated, to be removed in 2.0'],
  ['`--old` is deprecated and will be removed in 6 months.', '--old: Deprecated'],
  ['Deprecate `a_b` in favour of `c_d`.', 'a_b: Deprecated | c_d: Mentioned'],
  ['Renamed `--old` to `--new`.', '--old: Renamed to --new | --new: Renamed from --old'],
  [
    'Promoted `FastDrain` to GA, and the `SlowStart` feature gate to beta.',
    'FastDrain: Promoted to stable | SlowStart: Promoted to beta',
  ],
  ['FastDrain graduated from alpha to beta.', 'FastDrain: Promoted to beta'],
  [
    'The `FastDrain` feature is now GA and will be removed in 1.9.',
    'FastDrain: Promoted to stable, to be removed in 1.9',
  ],
  ['Added alpha support for draining (feature gate: FastDrain).', 'FastDrain: Added (alpha)'],
  ['Add a `--quiet` flag to `push()`.', '--quiet: Added | push: Changed'],
  ['The default value of `--retries` is now 3.', '--retries: Default changed'],
  ['Fixed a `RangeError` in logs.', 'RangeError: Mentioned'],
  ['Fixed a hang when running with `--quiet`.', '--quiet: Changed'],
  ['New: Deprecate `open()`.', 'open: Deprecated'],
  ['`--retries` now defaults to 3.', '--retries: Default changed'],
  ['`open()` now defaults `strict` to false.', 'open: Changed | strict: Default changed'],
  ['Added a `size` option and a `drain()` method.', 'size: Added | drain: Added'],
  ['The `size` option and the `drain()` method were removed.', 'size: Removed | drain: Removed'],
  ['`push()` now takes a `force` option.', 'push: Changed | force: Added'],
  ['You can now set the level with the `log_level` option.', 'log_level: Added'],
  ['Added two functions to the API:\n- `a_b`\n- `c_d`', 'a_b: Added | c_d: Added'],
  [
    'The `n1` argument of `open()` has been renamed to `size`.',
    'n1: Renamed to size | open: Changed | size: Renamed from n1',
  ],
  ['Handle empty input in `parse()`, as `load()` does.', 'parse: Changed | load: Mentioned'],
  [
    'Use `read_all()` instead of `read()` in `load()`.',
    'read_all: Mentioned | read: Mentioned | load: Changed',
  ],
  ['Add a stub that configures `include_path`.', 'include_path: Mentioned'],
  ['Document the `--quiet` flag.', '--quiet: Mentioned'],
  ['Replaced `--old` with `--new`.', '--old: Renamed to --new | --new: Renamed from --old'],
  ['`open()` no longer has a `mode` parameter.', 'open: Changed | mode: Removed'],
  ['pool.c (pool_drain): Close once. (pool_size): New function.', 'pool_drain: Changed | pool_size: Added'],
  ['Add new `Style/LineLength` rule.', 'Style/LineLength: Added'],
  ['Bump `left_pad` to 2.1.', 'left_pad: Mentioned'],
  ['`Pool.drain()` no longer blocks.', 'Pool.drain: Changed'],
  ['Fix a leak in `open()` when `keep_alive` is set.', 'open: Changed | keep_alive: Changed'],
  ['Close sockets once. This also affects `drain()`.', 'drain: Changed'],
  ['`spool` Add a `max_age` option.', 'spool: Changed | max_age: Added'],
  ['Implement `Clone` for `Pool`.', 'Clone: Mentioned | Pool: Changed'],
  ['Add `pool_sizes()` to list all sizes.', 'pool_sizes: Added'],
  ['Add retries. Turn them on by setting the `max_retries` option.', 'max_retries: Added'],
  ['Add counters for the queue (`queue_in`, `queue_out`).', 'queue_in: Added | queue_out: Added'],
  ['`drain()` is now exported.', 'drain: Added'],
  ['Set `--strict` to true by default.', '--strict: Default changed'],
  ['Decreased the `--retries` default value to 2.', '--retries: Default changed'],
  ['Bump default `tidy_kit` version to 2.1.', 'tidy_kit: Mentioned'],
  ['The `size` option for pools and queues has been deprecated.', 'size: Deprecated'],
  ['Queues will no longer be served from `spool/v1beta1` in v2.', 'spool/v1beta1: Deprecated'],
  ['`--port` has no effect and would be removed in v1.9.', '--port: Deprecated, to be removed in 1.9'],
  ['Deprecate `--mode=legacy`.', '--mode: Changed'],
  ['Re-add deprecated `from_json()`.', 'from_json: Added'],
  [
    '`a_1` is deprecated in favour of `b_1`, and `c_1` is deprecated too.',
    'a_1: Deprecated | b_1: Mentioned | c_1: Deprecated',
  ],
  ['Store: **breaking** Added metric `queue_in_total`.', 'queue_in_total: Added'],
  ['Deprecate and no-op the `--quiet` flag.', '--quiet: Deprecated'],
  ['We are marking `--quiet` as deprecated.', '--quiet: Deprecated'],
  ['Signing via `--sign-key` is deprecated.', '--sign-key: Deprecated'],
  ['The `--logs` flag and log-serving functionality is deprecated.', '--logs: Deprecated'],
  ['Flipped the `FastDrain` gate to false and deprecated it.', 'FastDrain: Deprecated'],
  ['Deprecate `timeout: float`.', 'timeout: Deprecated'],
  ['Deprecate setting `pool.strict` to `false`.', 'pool.strict: Changed'],
  ['Deprecate `a_b`in favour of `c_d`.', 'a_b: Deprecated | c_d: Mentioned'],
  ['These flags are deprecated:\n\n```\n--a1\n--b1\n```', '--a1: Deprecated | --b1: Deprecated'],
  ['Count updates that use a default `QueueClass`.', 'QueueClass: Mentioned'],
  ['Added a gate. Upgrades of `spool` wait for it. This gate will be removed.', 'spool: Mentioned'],
  ['`push()` takes over for `send()`, which is now deprecated.', 'push: Changed | send: Deprecated'],
  ['Fix `--pre` not working, and mark it as deprecated.', '--pre: Deprecated'],
  ['Drop the vendored libraries `left_pad` and `right_pad`.', 'left_pad: Mentioned | right_pad: Mentioned'],
  ['Unify gRPC flags.', ''],
  ['`a_b`, `c_d`, etc., are deprecated.', 'a_b: Deprecated | c_d: Deprecated'],
  [
    'Deprecated the old rules in favour of new ones:\n- `a_b`. Use `c_d` instead.',
    'a_b: Deprecated | c_d: Mentioned',
  ],
  ['`each_row()` replaces `query_func()`.', 'each_row: Changed | query_func: Renamed'],
  ['The new `--new` flag supersedes `--old`.', '--new: Added | --old: Deprecated'],
  ['`--old` is being phased out.', '--old: Deprecated'],
  ['`--level` is superseded by `--verbose` when both are given.', '--level: Changed | --verbose: Mentioned'],
  ['`--old` is now known as `--new`.', '--old: Renamed to --new | --new: Renamed from --old'],
  ['Renamed columns are now passed to `on_change`.', 'on_change: Changed'],
  ['Deprecated `fetch(url=None)`.', 'fetch: Deprecated'],
  ['Added `--config=path`.', '--config: Added'],
  ['Make `Key` accept public keys.', 'Key: Changed'],
  ['Fix the default `timeout` handling.', 'timeout: Changed'],
  ['`validate()` is now called on each command.', 'validate: Changed'],
  ['`--old` will be removed in `v1.35`.', '--old: Deprecated, to be removed in 1.35'],
  ['Update `example.io/pad` from `v1.9.0` to `v1.9.2`.', 'example.io/pad: Mentioned'],
  ['Updated `left_pad` -> 0.62.0.', 'left_pad: Mentioned'],
  ['`left_pad` has been updated to v1.2.', 'left_pad: Mentioned'],
  ['Updated dependencies, including:\n- `left_pad`', 'left_pad: Mentioned'],
  ['Deprecate `retry: [delay: 1]` in favour of `retry: [wait: 1]`.', 'retry: Changed'],
  ['`Worker(ttl=10)` is deprecated.', 'Worker: Changed'],
  ['Explicitly deprecate `Spool::File`.', 'Spool::File: Deprecated'],
  ['Deprecate the `:first` pseudo-class.', 'first: Deprecated'],
  ['Deprecate the `--quiet` warning.', '--quiet: Mentioned'],
  ['The `size` field has been __deprecated__.', 'size: Deprecated'],
  ['`a_b()` (#12) and `c_d()` (#13) have been deprecated.', 'a_b: Deprecated | c_d: Deprecated'],
  ['`flatten()` is superseded by `merge()`.', 'flatten: Deprecated | merge: Mentioned'],
  ['`drain()` is now a deprecated alias.', 'drain: Deprecated'],
  ['`--old` is deprecated and replaced by `--new`.', '--old: Deprecated | --new: Mentioned'],
  ['The `--size` flag and `--kind=count` reconciler are deprecated.', '--size: Deprecated | --kind: Changed'],
  ['Flipped the `FastDrain` gate to `false` and deprecated it.', 'FastDrain: Deprecated'],
  ["Deprecate `on('idle')` and `Pool(size=...)`.", 'on: Changed | Pool: Changed'],
  ['Remove `--a1` from `relay run`\nDeprecate `--b1` in `relay run`', '--a1: Removed | --b1: Deprecated'],
  ['Replace `left_pad` with `pad_start`.', 'left_pad: Mentioned | pad_start: Mentioned'],
  ['Renamed the `track` gesture to `follow`.', 'track: Renamed to follow | follow: Renamed from track'],
  ['Renamed the cache option to `store`.', 'store: Renamed'],
  ['The `cache:clear` command has been renamed to `cache clear`.', 'cache:clear: Renamed'],
  ['Rename `Pool` size options.', 'Pool: Changed'],
  ['Renamed some counters related to `spool`.', 'spool: Changed'],
  ['Promote `queue_in_total` from ALPHA -> STABLE.', 'queue_in_total: Promoted to stable'],
  ['The `Queue` API was promoted from v1beta2 to v1 (GA).', 'Queue: Promoted to stable'],
  ['Changed the default JSON `Accept` header.', 'Accept: Default changed'],
  ['`max_threads` defaults to 5.', 'max_threads: Default changed'],
  ['Default `spool-agent` version updated to 1.5.0.', 'spool-agent: Mentioned'],
  ['Added `--style=plain`.', '--style: Changed'],
  ['Added `--retries=3`.', '--retries: Added'],
  ['New: `open()` now accepts a list.', 'open: Changed'],
  ['Make `Pool.Kind` public.', 'Pool.Kind: Added'],
  ['[PR](https://example.com/1) Add option --keep-config.', '--keep-config: Added'],
  ['Added the plugins API:\n- In the client: `a_b`, `c_d`', 'a_b: Added | c_d: Added'],
  ['The wait is configurable with the `--wait` flag.', '--wait: Added'],
  ['Support for `use_ssl` was partially removed.', 'use_ssl: Changed'],
  ['Flags such as `--quiet` are now checked.', '--quiet: Changed'],
  ['The old readers are deprecated. They were slow.\n- `read_v1`', 'read_v1: Deprecated'],
])('%s', (markdown, expected) => expect(effects(markdown)).toBe(expected))

test.each([
  ['`--tls-key` is now `--tls-key-file`.', '--tls-key>--tls-key-file'],
  ['`queue_size` -> `queue_size_bytes`', 'queue_size>queue_size_bytes'],
  ['The `--in-config` flag on `relay push` has been moved to `--config`.', '--in-config>--config'],
  ['Change RELAY_CONFIG_DIR to RELAY_CONFIG_HOME.', 'RELAY_CONFIG_DIR>RELAY_CONFIG_HOME'],
  ['Rename `a_1` to `b_1`, `c_1` to `d_1` and `e_1` to `f_1`.', 'a_1>b_1,c_1>d_1,e_1>f_1'],
  ['`a_1` is renamed to `b_1`, and `c_1` is renamed to `d_1`.', 'a_1>b_1,c_1>d_1'],
  ['The `Sieve` interface from `relay.core` is renamed to `Filter`.', 'Sieve>Filter'],
  ['Flag --in-config for relay push renamed to --config', '--in-config>--config'],
  ['These flags have moved:\n- `-a.size` renamed to `-a-size`', '-a.size>-a-size'],
  ['Rename `fn from_seed` -> `from_os_seed`.', 'from_seed>from_os_seed'],
  ['`relay::get` now lives at `relay::routing::get`.', 'relay::get>relay::routing::get'],
  ['Breaking: replace `BadJson` with `BadJsonError`.', 'BadJson>BadJsonError'],
  ['`Pool.size` is now `NonZero`.', ''],
  ['Never let `min_size` > `max_size`.', ''],
])('%s renames %s', (markdown, expected) => {
  const renamed = sureNames(markdown).filter(({ renamedTo }) => renamedTo)
  expect(renamed.map(({ name, renamedTo }) => `${name}>${renamedTo}`).join()).toBe(expected)
})

test('a heading gives its verb only to a note that has none', () => {
  expect(effects('`Pool.drain()`, use `Pool.close()`', 'Removed')).toBe(
    'Pool.drain: Removed | Pool.close: Mentioned',
  )
  expect(effects('`drain()` (use `close()`)', 'Deprecation removals')).toContain('drain: Removed')
  expect(effects('`queue_ms` -> `queue_seconds`', 'Deprecated metrics')).toContain('queue_ms: Deprecated')
  expect(effects('Lazy formatting:\n- `Time::lazy`', 'Removed')).toBe('Time::lazy: Removed')
  expect(effects('`drain()`', 'Functions that are removed, and what to use instead')).toBe('drain: Removed')
  expect(effects('`open(host =, port =)`', 'Arguments that are removed')).toBe('open: Changed')
  expect(effects('`drain()`: remove its timeout.', 'Removed')).toBe('drain: Changed')
  expect(effects('`Pool.drain()` no longer takes a block.', 'Removed')).toBe('Pool.drain: Changed')
})

test('the kind of a note settles what its words leave open', () => {
  const eventsAs = (kind, markdown) => readNames(markdown, { section: [], kind }).map(({ event }) => event)
  expect(eventsAs('deprecation', 'Use `--new` instead of `--old`.')).toEqual(['mentioned', 'deprecated'])
  expect(eventsAs('deprecation', '`a_b` is now preferred over `c_d`.')[1]).toBe('deprecated')
  expect(eventsAs('documentation', 'Replace `--old` with `--new`.')).toEqual(['mentioned', 'mentioned'])
})

test('under a heading of additions, a name is new unless the news is inside it', () => {
  expect(effects('`drain()`: empty the pool.', 'New functions')).toBe('drain: Added')
  expect(effects('`drain()`: add a timeout.', 'New features')).toBe('drain: Changed')
})
