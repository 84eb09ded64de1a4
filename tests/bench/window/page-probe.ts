// A preload that watches the page from its first moment. Every time is taken here, on the renderer's
// thread, so that none includes the benchmark's own messages. Moments are `Date.now()`, which all
// processes share.

/** A response counts as over when the page has been still for this long. */
const STILL_MS = 200

const select = (selector: string) => document.querySelector<HTMLElement>(selector)
const hasRows = () => select('[role=gridcell]') !== null
const isBusy = () => select('main')?.ariaBusy !== 'false'
const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds))

/** A task queued from an animation frame runs once that frame is laid out and painted. */
const painted = () =>
  new Promise<number>((resolve) =>
    requestAnimationFrame(() => scheduler.postTask(() => resolve(Date.now()), { priority: 'user-blocking' })),
  )

function onMutation(listener: (records: MutationRecord[]) => void) {
  const observer = new MutationObserver(listener)
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  return () => observer.disconnect()
}

function until(holds: () => boolean) {
  return new Promise<void>((resolve) => {
    if (holds()) return resolve()
    const stop = onMutation(() => {
      if (!holds()) return
      stop()
      resolve()
    })
  })
}

const firstRows = until(hasRows).then(async () => ({
  whileBusy: isBusy(),
  text: select('[role=gridcell]').parentElement.textContent,
  at: await painted(),
}))
const complete = until(() => hasRows() && !isBusy()).then(painted)
const empty = until(() => select('h2')?.textContent.startsWith('No changelogs') ?? false).then(painted)

const longTasks: PerformanceEntry[] = []
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' })

/** From the next key or click to the paint of the last change that it causes within `scope`. */
async function timeResponse(scope: string) {
  const listening = new AbortController()
  const event = await new Promise<Event>((resolve) => {
    for (const type of ['keydown', 'mousedown']) {
      addEventListener(type, resolve, { capture: true, signal: listening.signal })
    }
  })
  listening.abort()
  // Its stamp is from before it waited for this thread.
  const start = Date.now() - (performance.now() - event.timeStamp)

  let last = painted()
  const stop = onMutation((records) => {
    const elements = records.map(({ target }) => (target instanceof Element ? target : target.parentElement))
    if (elements.some((element) => element?.closest(scope))) last = painted()
  })
  for (let awaited; awaited !== last; await sleep(STILL_MS)) await (awaited = last)
  stop()
  return (await last) - start
}

/** Notes for each frame whether the list's rows end above its lower edge, until it is asked for the notes. */
function watchEdge(selector: string) {
  const list = select(selector)
  const blanks: boolean[] = []
  const look = () => {
    const last = [...list.querySelectorAll('[role=row], [role=treeitem]')].at(-1)
    blanks.push(last.getBoundingClientRect().bottom < list.getBoundingClientRect().bottom - 1)
    frame = requestAnimationFrame(look)
  }
  let frame = requestAnimationFrame(look)
  return () => {
    cancelAnimationFrame(frame)
    return blanks
  }
}

let response: Promise<number>
let stopWatching: () => boolean[]

const probe = {
  firstRows: () => firstRows,
  complete: () => complete,
  empty: () => empty,
  isBusy,
  count: (selector: string) => document.querySelectorAll(selector).length,
  scale: () => devicePixelRatio,

  expectInput: (scope: string) => void (response = timeResponse(scope)),
  response: () => response,

  /** The moment at which the table, read and clustered, is painted with this text in it. */
  shown: (text: string) =>
    until(() => !isBusy() && select('[role=grid]')?.textContent.includes(text)).then(painted),

  /** The moment at which the status bar is painted with no work in progress. */
  linked: () => until(() => select('footer progress') === null).then(painted),

  async centreOf(selector: string, index = 0) {
    await until(() => select(selector) !== null)
    const element = document.querySelectorAll(selector)[index]
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    const { x, y, width, height } = element.getBoundingClientRect()
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
  },

  watchEdge: (selector: string) => void (stopWatching = watchEdge(selector)),
  blankEdges: () => stopWatching(),

  scrollTop: (selector: string) => select(selector).scrollTop,

  /** The durations of the long tasks that began at or after a moment. */
  async longTasksSince(moment: number) {
    await sleep(STILL_MS)
    const since = performance.now() - (Date.now() - moment)
    return longTasks.filter(({ startTime }) => startTime >= since).map(({ duration }) => duration)
  },

  /** Drags the table's scroll bar to its end, and answers which row is then the last one wholly in view. */
  async scrollToEnd() {
    const grid = select('[role=grid]')
    grid.scrollTop = grid.scrollHeight
    await sleep(STILL_MS)
    await painted()
    const { top, bottom } = grid.getBoundingClientRect()
    const last = [...grid.querySelectorAll('[role=row]')].findLast((row) => {
      const box = row.getBoundingClientRect()
      return box.top >= top && box.bottom <= bottom + 1
    })
    return { row: Number(last?.ariaRowIndex), rows: Number(grid.ariaRowCount) }
  },
}

export type PageProbe = typeof probe

Object.assign(globalThis, { probe })
