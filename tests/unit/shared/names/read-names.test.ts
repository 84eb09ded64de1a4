import { describeEffect } from '@shared/names/name/name'
import { readNames } from '@shared/names/reading/read-names'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const sure = (markdown, heading?) =>
  readNames(markdown, { section: heading ? [heading] : [], kind: 'other' }).filter((read) => read.sure)
const effects = (markdown, heading?) =>
  sure(markdown, heading)
    .map((read) => `${read.name}: ${describeEffect(read)}`)
    .join(' | ')

describe('names', () => {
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
      sure(markdown)
        .map(({ name, type }) => `${name} ${type}`)
        .join(),
    ).toBe(expected)
  })
})

describe('events', () => {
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
    [
      '`--level` is superseded by `--verbose` when both are given.',
      '--level: Changed | --verbose: Mentioned',
    ],
    ['`--old` is now known as `--new`.', '--old: Renamed to --new | --new: Renamed from --old'],
    ['Renamed columns are now passed to `on_change`.', 'on_change: Changed'],
    ['Deprecated `fetch(url=None)`.', 'fetch: Deprecated'],
    ['Added `--config=path`.', '--config: Added'],
    ['Make `Key` accept public keys.', 'Key: Changed'],
    ['Fix the default `timeout` handling.', 'timeout: Changed'],
    ['`validate()` is now called on each command.', 'validate: Changed'],
    ['Explicitly deprecate `Spool::File`.', 'Spool::File: Deprecated'],
    ['Deprecate the `:first` pseudo-class.', 'first: Deprecated'],
    ['Deprecate the `--quiet` warning.', '--quiet: Mentioned'],
    ['The `size` field has been __deprecated__.', 'size: Deprecated'],
    ['`a_b()` (#12) and `c_d()` (#13) have been deprecated.', 'a_b: Deprecated | c_d: Deprecated'],
    ['`flatten()` is superseded by `merge()`.', 'flatten: Deprecated | merge: Mentioned'],
    ['`drain()` is now a deprecated alias.', 'drain: Deprecated'],
    ['`--old` is deprecated and replaced by `--new`.', '--old: Deprecated | --new: Mentioned'],
    [
      'The `--size` flag and `--kind=count` reconciler are deprecated.',
      '--size: Deprecated | --kind: Changed',
    ],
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
    ['Remove the `spool.cache` service.', 'spool.cache'],
    ['Remove `is_empty` from `Pool`, since it is always false.', 'is_empty'],
    ['Removed `take_conn` as it is built in.', 'take_conn'],
    ['BREAKING Remove the `Pool` class and its `drain()` method.', 'Pool,drain'],
    ['`pool.ids` has been removed from the plugin context.', 'pool.ids'],
    ['The `drain()` method of the `Pool` in `relay.core` is removed.', 'drain'],
    ['`push()` no longer accepts the deprecated `force` option.', 'force'],
    ['Removed all bucket flags, as files replace them:\n- --a1=<name>\n- `--b1`: use `--c1`', '--a1,--b1'],
    ['The `FastDrain` gate that graduated to GA in `v1.2` and was always on has been removed.', 'FastDrain'],
    ['The `FastDrain` feature gate is always on, and can no longer be specified.', 'FastDrain'],
    ['The `spool.example.io/v1alpha1` QueueClass API is no longer served.', 'spool.example.io/v1alpha1'],
    ['The disk plugin (`example.io/disk`) was removed in this release.', 'example.io/disk'],
    ['Support for passwords via the --password-file flag has been removed.', '--password-file'],
    ['relay-agent removed `--a1` and `--b1`.', '--a1,--b1'],
    ['`--old` is deprecated and removed.', '--old'],
    ['Removed these metrics:\n- `queue_a_total` replaced by `queue_b_total`', 'queue_a_total'],
    ['Removed the unstable, nightly-only option `report_all`.', 'report_all'],
    ['All old functions have now been removed. This includes `at_a1()` and `at_b1()`.', 'at_a1,at_b1'],
    ['`--old` is removed and replaced by:\n- `--a1`\n- `--b1`', '--old'],
    ['Remove some helpers (`to_a1`, `to_b1`).', 'to_a1,to_b1'],
    ['Store: *breaking :warning:* removed `--old`.', '--old'],
    ['Always intern. **BREAKING** ⚠️ `--old` was removed on the receiver.', '--old'],
    ['Remove the old installer and its `--legacy` flag.', '--legacy'],
    ['Remove deprecated flags of the query server `--a1` and `--b1`, use `--c1`.', '--a1,--b1'],
    ['These flags are also removed along with the shim `--a1`, `--b1`.', '--a1,--b1'],
    ['Remove deprecated helpers in `spool`.\n- `read_v1`\n- `write_v1`', 'read_v1,write_v1'],
    ['Due to a rewrite the `queue_in_total` metric no longer exists.', 'queue_in_total'],
    ['Removed unnecessary `split_at` in favour of `split_by`.', 'split_at'],
    ['Remove deprecated pool.Config', 'pool.Config'],
    ['Remove the deprecated --pod/-p flag from relay logs.', '--pod'],
    ['Remove GA featuregate about FastDrain.', 'FastDrain'],
    ['relay-agent has dropped support for the `--old` flag.', '--old'],
    ['`from_data` is considered unused so was removed.', 'from_data'],
    [
      'These APIs can no longer be served:\n- Queues under `spool/v1beta1` - use `spool/v1` instead',
      'spool/v1beta1',
    ],
    ['Save memory (#12) **BREAKING CHANGE** Removed the `forget_delay` setting.', 'forget_delay'],
    ['`Pool::reason` has been removed as `Pool::status` covers it.', 'Pool::reason'],
    ['Breaking: Remove the `auth` option from templates.', 'auth'],
    ['The `dpi_scale` configuration value has been removed.', 'dpi_scale'],
    ['Remove `WaitSeconds` from the queue configuration `QueueSpec`.', 'WaitSeconds'],
    ['Remove `use_ssl` support.', 'use_ssl'],
    ['There is no longer a `tracing` feature.', 'tracing'],
    ['`RELAY_MODE` is no longer respected.', 'RELAY_MODE'],
    ['`Request.prepare()` is now a private method.', 'Request.prepare'],
    ['Moved `relay.header` out of the public API.', 'relay.header'],
    ['Extracted `Relay::Session` into a separate gem.', 'Relay::Session'],
    ['`Bit` and `Varbit` are replaced by the `Mask` type.', 'Bit,Varbit'],
    ['Remove the deprecated `--port=0` flag.', '--port'],
    ['Removed `--output={json,yaml}` and `--cache=path`.', '--output,--cache'],
    ['Removed the setting `old_mode` to avoid confusion.', 'old_mode'],
    ['Removed the `old_mode` option from config.yaml.', 'old_mode'],
    ['Remove `--legacy`, which was removed in v1.20 upstream.', '--legacy'],
    ['Remove the __wrapped__ attribute.', '__wrapped__'],
    ['The server no longer serves `spool/v1beta1`.', 'spool/v1beta1'],
    ['End support for the `v1alpha1` API.', 'v1alpha1'],
    ['Support for `spool/v1beta1` has ended.', 'spool/v1beta1'],
    ['The `queue_in_total` metric is no longer emitted.', 'queue_in_total'],
    ['Stop exposing the `queue_in_total` metric.', 'queue_in_total'],
    ['`--old` is not supported anymore.', '--old'],
    ['`--old` has been discontinued.', '--old'],
    ['The `RELAY_CLI=enabled` environment variable is no longer supported.', 'RELAY_CLI'],
    ['Removed the `load(path, safe=true)` function.', 'load'],
    ['`--old` was removed and replaced with `--new`.', '--old'],
    ['`spool/v1alpha1` was replaced with `spool/v1alpha2`.', 'spool/v1alpha1'],
    ['Remove deprecated APIs in group `spool/v1beta1`.', 'spool/v1beta1'],
    ['Spool.beta.example.io/max-size is removed.', 'spool.beta.example.io/max-size'],
    ['Removed `--a1` for `relay push` and `--b1` for `relay pull`.', '--a1,--b1'],
    ['After a year,now the `--old` flag is removed.', '--old'],
    ['The `Preset` API and admission plugin has been removed.', 'Preset'],
    ['The following command options have been removed:\n- `--a1`', '--a1'],
    ['These APIs have been removed:\n- From the spool:\n  - `relay/spool.Config`', 'relay/spool.Config'],
    ['Remove the old flags:\n- `--port` is replaced by `--host-port`', '--port'],
    ['Remove "relay push --progress" flag.', '--progress'],
    ['Removed: Support for `use_ssl`.', 'use_ssl'],
    ['Breaking: Remove SetExtra', 'SetExtra'],
    ['_(pool)_ Remove `drain()`', 'drain'],
    ['Remove `FastDrain` as a feature gate.', 'FastDrain'],
    ['The `SlowStart` driver which was deprecated in 1.2 is now removed.', 'SlowStart'],
  ])('%s removes %s', (markdown, expected) => {
    const removed = sure(markdown).filter(({ event }) => event === 'removed')
    expect(removed.map(({ name }) => name).join()).toBe(expected)
  })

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
    const renamed = sure(markdown).filter(({ renamedTo }) => renamedTo)
    expect(renamed.map(({ name, renamedTo }) => `${name}>${renamedTo}`).join()).toBe(expected)
  })

  test.each([
    '`--quiet` will be deprecated and removed in a later release.',
    'relay: if drains are on, remove the `--quiet` flag from each node.',
    '`--quiet` can no longer be specified with `--verbose`.',
    'Allow `--force` to evict workers whose owner is deleted.',
    'Removed the limit from the following methods:\n- `open()`',
    'Removed the old flags. Use these instead:\n- `--quiet`',
    'Removed the `--quiet` warning.',
    'Removed `--quiet` from the examples.',
    'Remove unnecessary `flush()`.',
    'Fixed a crash when `--quiet` is removed.',
    'Do not remove `--quiet`.',
    '`open()` dropped support for pipes.',
    'Revert "Remove `--quiet`".',
    '`--quiet` is not removed.',
    'You need to upgrade and remove the `--quiet` flag.',
    'All flags except `--quiet` are removed.',
    'The `--mode=fast` option is no longer available.',
    "Remove `go('back')`.",
    'The corresponding `--gates` flags have been removed.',
    '`--quiet` is no longer available by default.',
    'Added `ARG()` to prototypes and removed some of them.',
    'Removed unused `Pool` methods:',
    'Removed the `PoolConfig` argument from `open()`.',
    'It stands in for the deprecated and removed `Pool` class.',
    'Remove raising `pool_timeout` to 2 seconds.',
    'Drop the `Content-Length` header when redirected.',
    'The corresponding `PoolData` methods have been removed.',
    '`get(long at, boolean wide)` is removed. It was replaced by `get(long at)`.',
    '`--quiet` may be removed one day.',
    'Dropped support for the `FastDrain` feature in Windows.',
    'Removed the flags that conflict with `--a1` and `--b1`.',
    'Removed old metrics from the output of `--a1` and `--b1`.',
    'Remove the retry loop and log `pool_size`.',
    'The `spec.policy` field is dropped on read.',
    'Remove `gzip` support.',
    'Fix line breaking: replace `wrap_text` with `break_lines`.',
    'There is no longer a `PoolWarning` exception.',
    'Remove support for `Prefer: params=single`.',
    'Switched from `left_pad` to `pad_start`.',
    'Drop `iOS` and `watchOS` support.',
    'Postponed the removal of `--legacy` to 3.0.',
    'These metrics have been removed:\n- Migrate to:\n  - `queue_in_total`',
    '`env.MODE` is now replaced with `"production"` in library builds.',
    'The default `cipher_suites` have been replaced with stronger ones.',
    '`set_headers()` replaces `default_headers` instead of merging them.',
    '`Bit` was replaced by `Mask`, but still works.',
    '`spool/v1beta2` is replaced by `spool/v1` in the chart.',
    'Remove two alpha APIs from `spool/v1`.',
    '`--timeout` is no longer honoured unless `--wait` is set.',
    'Fix: `--config` no longer respected.',
    '`LoadBalancer` services are now internal by default.',
    'Make `cache_dir` private (mode 0700).',
    'Moved `spool-proxy` documentation to its own repo.',
    'Moved `parse()` to a separate package; it is still re-exported.',
    'Non-breaking: replace `left_pad` with `pad_start`.',
    'Breaking: Remove the `--strict` flag from the list of implied flags.',
    'Remove the `PATH` entry on uninstall.',
    'Remove `utf8_encode` as the default encoder.',
    'Fixed the `Accept` header being dropped.',
    'Revert the removal of the `proxy_url` field.',
    'Restore `Pool.TYPES`, which was removed in 3.0.',
    'These APIs have been removed:\n- Use these now:\n  - `drain()`',
    'Remove the `--quiet` flag from the manifest.',
    'Prepare for the removal of `--quiet`.',
    '`fold()` replaces the `Source` with a sink.',
    '`Endpoint` replaces `Server`, which is deprecated.',
    'Mark `find_user` private since it is only used in tests.',
    '`spool`: the `size` option is deprecated, and will be removed.',
  ])('nothing is removed by: %s', (markdown) => {
    expect(sure(markdown)).not.toHaveLength(0)
    expect(effects(markdown)).not.toContain('Removed')
  })

  test('a word of more than 200 characters is no name', () => {
    const long = 'a_b'.repeat(67)
    expect(effects(`Removed ${long}. Removed \`${long}\`. Removed a_b.`)).toBe('a_b: Removed')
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

  test.each([
    ['1.9.0', 'Deprecated, to be removed in 2.0'],
    ['2.0.0-beta.1', 'Removed'],
    ['2.1.0', 'Removed'],
  ])('in the notes of %s, what "is removed in v2.0" is: %s', (version, expected) => {
    const [read] = readNames('`--old` is removed in v2.0.', {
      section: [],
      kind: 'other',
      release: { version },
    })
    expect(describeEffect(read)).toBe(expected)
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
})
